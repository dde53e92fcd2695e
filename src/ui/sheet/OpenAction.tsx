import { ArrowLeftRight, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Actions } from '../../store/play/actions';
import type { TrayOf } from '../../store/play/drafts';
import { weaponText } from '../../table/log/fight-text';
import { capitalised, isolated, replyText } from '../../table/log/phrases';
import type { CommonAction } from '../../table/model/action';
import { byId } from '../../table/model/ids';
import { isReply } from '../../table/model/purpose';
import { asksToAttack } from '../../table/plans/aiming';
import { NEXT_ACTION } from '../../table/plans/current-action';
import type { View } from '../../table/view';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

export function titleOf({ purpose, words, fighterId }: CommonAction, { fight, gm }: View): string {
  const fighter = byId(fight?.fighters ?? [], fighterId);
  if (purpose.kind === 'defence')
    return `${isolated(purpose.attacker)} attacks${fighter?.npc ? ` ${isolated(fighter.name)}` : ''}: ${weaponText(purpose.weapon)}`;
  if (isReply(purpose)) return capitalised(replyText(purpose));
  if (words) return `“${words}”`;
  if (purpose.kind === 'attack') return gm && fighter ? `${isolated(fighter.name)}’s attack` : 'Your attack';
  return fighter?.npc ? `${isolated(fighter.name)}’s action` : 'The action that the GM set';
}

/** What has been ruled, in the game's words. */
export type Facts = (string | false | null | undefined)[];

/** It holds a ruling and no words: one set in advance, or that of a roll which was taken back. */
export function isBareRuling({ purpose, words }: CommonAction): boolean {
  return purpose.kind === 'next' || (purpose.kind === 'test' && words === '');
}

function ActionBanner({ characterId, action, facts }: TrayOf & { action: CommonAction; facts: Facts }): ReactNode {
  const actions = useStore(Actions);
  const view = useView();
  const { kind } = action.purpose;
  const declared = action.stage === 'declared';
  const waiting = kind === 'attack' ? asksToAttack(action, view.fight) : declared;
  const titled = kind !== 'next' && kind !== 'test' && !(kind === 'attack' && action.words);
  return (
    <div data-asked className="flex items-center rounded-lg border-l-4 border-brass bg-black/20 pl-3">
      <p role="status" className="min-w-0 flex-1 py-1.5 pr-2 text-sm">
        {action.words && <span className="line-clamp-2 italic">“{action.words}” </span>}
        <span className="line-clamp-3 text-accent">
          {[waiting && 'Waiting for the GM', titled && titleOf(action, view), ...facts].filter(Boolean).join(' · ') ||
            (kind === 'next' ? 'The GM has ruled on your next action' : 'The GM is ready')}
        </span>
      </p>
      {kind !== 'next' && (
        <Button
          className="button quiet"
          icon={ArrowLeftRight}
          label="Do something else first"
          onClick={() => actions.turnTo(characterId, NEXT_ACTION)}
        />
      )}
      {(declared || (view.gm && !isReply(action.purpose))) && (
        <Button className="button quiet" icon={X} label="Withdraw" once onClick={() => actions.cancel(action)} />
      )}
    </div>
  );
}

/** Says which open action the tray is for and what was ruled of it, and offers the character's others. */
export function OpenActions({ characterId, action, facts }: TrayOf & { facts: Facts }): ReactNode {
  const actions = useStore(Actions);
  const view = useView();
  const open: readonly CommonAction[] = view.actions;
  const others = open.filter((each) => each.characterId === characterId && each.id !== action?.id);
  return (
    <>
      {/* The GM's advance ruling is in the tray's foot, since a line that came and went here would move the picker. */}
      {action && !(view.gm && isBareRuling(action)) && <ActionBanner {...{ characterId, action, facts }} />}
      {others.length > 0 && (
        <div role="group" aria-label="Other open actions" className="chip-row scrolling-row">
          <span className="hint">Also open{others.length > 1 && ` (${others.length})`}:</span>
          {others.map((each) => (
            <Button
              key={each.id}
              className="chip max-w-56 border-brass"
              onClick={() => actions.turnTo(characterId, each.id)}
            >
              <span className="truncate">{titleOf(each, view)}</span>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
