import type { ReactNode } from 'react';
import { isStaged } from '../../store/table/log-window';
import { OpenTable } from '../../store/table/open-table';
import type { Entry } from '../../table/entry';
import { gistOf, wordsOf } from '../../table/journal/entry-text';
import { isolated } from '../../table/log/phrases';
import { landed } from '../../table/model/attack';
import { isResult } from '../../table/model/entry';
import { useSelect } from '../controls/stores';
import { OutcomeTag } from '../stage/OutcomeTag';
import { usePlace } from '../table/open-table';

/** Further back than this, a result is no longer news. */
const LOOK_BACK = 12;

/** A defence is played by the hero, but its entry is worded from the attacker's side. */
function deedOf(entry: Entry): string {
  const attack = entry.kind === 'play' && entry.attack?.defended && entry.attack;
  if (!attack) return gistOf(entry).what;
  const verb = landed(attack) === null ? 'defend against' : landed(attack) ? 'are hit by' : 'avoid';
  return `${verb} ${isolated(attack.attacker)}’s ${isolated(attack.weapon) || 'attack'}`;
}

/** Keeps a player's last result and its verdict in sight while the stage shows someone else's. */
export function OwnResult(): ReactNode {
  const { characterId } = usePlace();
  const own = useSelect(OpenTable, ({ entries, story }) => {
    const recent = entries?.slice(0, LOOK_BACK) ?? [];
    const last = recent.filter(isResult).find((entry) => entry.characterId === characterId);
    return last?.id === (story?.entryId ?? recent.find(isStaged)?.id) ? undefined : last;
  });
  if (!own) return null;

  return (
    <div
      role="group"
      aria-label="Your last result"
      className="flex shrink-0 items-center gap-2 bg-black/20 px-3 py-1 text-sm"
    >
      <p className="line-clamp-2 min-w-0 flex-1 leading-tight">
        <span className="title text-accent">You</span> {[deedOf(own), gistOf(own).value].filter(Boolean).join(', ')}{' '}
        {own.narration && <i className="text-soft">{wordsOf(own).at(-1)}</i>}
      </p>{' '}
      <OutcomeTag entry={own} />
    </div>
  );
}
