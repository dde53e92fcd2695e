import type { ReactNode } from 'react';
import { isStaged } from '../../store/table/log-window';
import { OpenTable } from '../../store/table/open-table';
import { gistOf, wordsOf } from '../../table/journal/entry-text';
import { isResult } from '../../table/model/entry';
import { useSelect } from '../controls/stores';
import { OutcomeTag } from '../stage/OutcomeTag';
import { usePlace } from '../table/open-table';

/** Further back than this, a result is no longer news. */
const LOOK_BACK = 12;

/** Keeps a player's last result and its verdict in sight while the stage shows someone else's. */
export function OwnResult(): ReactNode {
  const { characterId } = usePlace();
  const own = useSelect(OpenTable, ({ entries, story }) => {
    const recent = entries?.slice(0, LOOK_BACK) ?? [];
    const last = recent.filter(isResult).find((entry) => entry.characterId === characterId);
    return last?.id === (story?.entryId ?? recent.find(isStaged)?.id) ? undefined : last;
  });
  if (!own) return null;
  const { what, value } = gistOf(own);
  return (
    <div
      role="group"
      aria-label="Your last result"
      className="flex shrink-0 items-center gap-2 bg-black/20 px-3 py-1 text-sm"
    >
      <p className="line-clamp-2 min-w-0 flex-1 leading-tight">
        <span className="title text-accent">You</span> {[what, value].filter(Boolean).join(', ')}{' '}
        {own.narration && <i className="text-soft">{wordsOf(own).at(-1)}</i>}
      </p>{' '}
      <OutcomeTag entry={own} />
    </div>
  );
}
