import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Actions } from '../../store/play/actions';
import { Drafts } from '../../store/play/drafts';
import { Panel } from '../../store/play/panel';
import { OpenTable } from '../../store/table/open-table';
import { awaitsVerdict, type Entry, type ResultEntry } from '../../table/entry';
import { gistOf, outcomeOf } from '../../table/journal/entry-text';
import { attackTitle } from '../../table/log/fight-text';
import { isolated, listed, replyText } from '../../table/log/phrases';
import { isResult } from '../../table/model/entry';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { isReply } from '../../table/model/purpose';
import { aimingOf, asksToAttack } from '../../table/plans/aiming';
import type { SeenAction } from '../../table/view';
import { Button } from '../controls/Button';
import { useSelect, useStore } from '../controls/stores';
import { useGameScreens } from '../game/screens';
import { usePlace, useSheet, useView } from '../table/open-table';
import { Narration } from './Narration';
import { useSubjects } from './subject';

/** The most results that are looked at or listed. A table that never judges its rolls would pile them up without end. */
const LOOK_BACK = 30;

/** Each character's latest result, newest first. */
function latestResults(entries: readonly Entry[]): ResultEntry[] {
  const results = entries.slice(0, LOOK_BACK).filter(isResult);
  return results.filter((entry) => results.find(({ characterId }) => characterId === entry.characterId) === entry);
}

function Item({
  name,
  words,
  state,
  current,
  onClick,
  children,
}: {
  name: string;
  words: string;
  state: string;
  /** It is the panel's subject. */
  current: boolean;
  onClick: () => void;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="flex items-center">
      <Button className="choice min-w-0 flex-1 px-2 py-1 text-left" pressed={current} onClick={onClick}>
        <span className="line-clamp-3 text-sm">
          <span className="title text-base">{name}</span> {words}
        </span>
        <span className="block text-xs text-accent">{state}</span>
      </Button>
      {children}
    </li>
  );
}

function stateOf(action: SeenAction, asks: boolean): string {
  if (action.entering) return 'Typing in real dice or cards';
  if (isReply(action.purpose)) return `To ${replyText(action.purpose)}`;
  if (action.purpose.kind === 'attack') return asks ? 'Asks to attack out of turn' : 'To attack';
  if (action.stage === 'declared') return 'Waits for your ruling';
  const parts = [
    'Set',
    action.difficulty !== null && `difficulty ${action.difficulty}`,
    action.opponent && 'opposed',
    action.secret && 'secret',
  ];
  return parts.filter(Boolean).join(', ');
}

/** On a small screen the queue is a tab away from the board, where the GM is in a fight. */
export function AttackRequests(): ReactNode {
  const { actions, fight } = useView();
  const asking = actions.filter((action) => asksToAttack(action, fight));
  return (
    asking.length > 0 && (
      <ul aria-label="Attacks out of turn" className="shrink-0 border-b bg-brass/10 p-2">
        {asking.map((action) => (
          <ActionItem key={action.id} action={action} current={false} />
        ))}
      </ul>
    )
  );
}

function ActionItem({ action, current }: { action: SeenAction; current: boolean }): ReactNode {
  const actions = useStore(Actions);
  const drafts = useStore(Drafts);
  const panel = useStore(Panel);
  const { roster, fight } = useView();
  const { go } = usePlace();
  const { claimsOf } = useGameScreens();
  const { id, characterId, words } = action;
  const sheet = useSheet(characterId);
  const contestant = action.purpose.kind === 'contest' && 'choice' in action ? action.entering?.setup : undefined;
  const who = byId(fight?.fighters ?? [], action.fighterId) ?? byId(roster, characterId) ?? contestant;
  const name = nameOf(who ?? { name: 'GM' });
  const asks = asksToAttack(action, fight);
  const { targets } = aimingOf(fight, characterId ?? '', action, {});
  const open = (): void => {
    if (characterId === null) return go({ tab: 'sheet' });
    drafts.pick(characterId, id);
    go({ characterId });
    panel.turnToNext(id);
  };
  return (
    <Item
      name={name}
      words={words ? `“${isolated(words)}”` : targets.length > 0 ? attackTitle(undefined, targets) : ''}
      state={listed([stateOf(action, asks), ...(sheet ? claimsOf(action, sheet) : [])], ' · ')}
      current={current}
      onClick={open}
    >
      {asks && (
        <Button className="button shrink-0 border-brass" once onClick={() => actions.letThrough(id)}>
          Let through
        </Button>
      )}
      <Button
        className="button quiet"
        icon={X}
        label={`Cancel the action of ${name}`}
        once
        onClick={() => actions.cancel(action)}
      />
    </Item>
  );
}

/** All that waits on the GM: open actions, results without a verdict, and the offer to narrate. */
export function Queue(): ReactNode {
  const panel = useStore(Panel);
  const view = useView();
  const { layout } = usePlace();
  const { subject, next } = useSubjects();
  const { entry: staged, unseen } = useSelect(Panel, (state) => state);
  const entries = useSelect(OpenTable, (state) => state.entries) ?? [];
  // Above the picker, a line for what the picker already shows would move it from under the finger.
  const inPicker = (action: SeenAction): boolean =>
    layout !== 'wide' && action === next?.action && action.purpose.kind === 'next' && !action.entering;
  const open = view.actions.filter((action) => !inPicker(action));
  const latest = latestResults(entries);
  const offered = new Set(unseen);
  const waiting = (entry: ResultEntry, index: number): boolean =>
    offered.has(entry.id) ||
    (entry.words === ''
      ? (entry.queued || latest.includes(entry)) && entry.id !== staged?.id
      : entry.queued || index < LOOK_BACK);
  const results = [
    ...entries.filter(awaitsVerdict).filter(waiting).slice(0, LOOK_BACK),
    ...entries.filter(
      (entry) => offered.has(entry.id) && entry.id !== staged?.id && outcomeOf(entry) !== '' && !entry.struck,
    ),
  ];
  const offer = [...(staged && isResult(staged) ? [staged] : []), ...latest.filter(({ words }) => words !== '')].find(
    (entry) => entry.outcome !== null && entry.narration === null && !entry.struck,
  );

  return (
    <div
      className={`relative shrink-0 overflow-y-auto border-b bg-brass/10 empty:hidden ${layout === 'wide' ? 'max-h-[45%]' : 'max-h-[45dvh]'}`}
    >
      {open.length + results.length > 0 && (
        <ul aria-label="Open actions" className="p-2">
          {open.map((action) => (
            <ActionItem key={action.id} action={action} current={action === subject?.action} />
          ))}
          {results.map((entry) => (
            <Item
              key={entry.id}
              name={entry.name}
              words={Object.values(gistOf(entry)).join(', ')}
              state={outcomeOf(entry) || 'Waits for a verdict'}
              current={entry.id === subject?.entry?.id}
              onClick={() => panel.turnTo(entry)}
            />
          ))}
        </ul>
      )}
      <Narration offer={offer} />
    </div>
  );
}
