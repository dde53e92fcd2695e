import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Rulings } from '../../store/play/rulings';
import { OpenTable } from '../../store/table/open-table';
import { awaitsVerdict, type Entry, type ResultEntry } from '../../table/entry';
import { gistOf } from '../../table/entry-text';
import { isResult } from '../../table/model/entry';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { isUnspoken, type SeenAction } from '../../table/view';
import { Button } from '../controls/Button';
import { useSelect, useStore } from '../controls/stores';
import { usePlace, useView } from '../table/open-table';
import { Narration } from './Narration';

const LOOK_BACK = 30;

/** Each character's latest result, newest first. */
function latestResults(entries: readonly Entry[]): ResultEntry[] {
  const results = entries.slice(0, LOOK_BACK).filter(isResult);
  return results.filter((entry) => results.find(({ characterId }) => characterId === entry.characterId) === entry);
}

function stateOf(action: SeenAction): string {
  if (action.entering) return 'Typing in real dice or cards';
  if ('answers' in action && action.answers) return `To answer ${action.answers.name}’s ${action.answers.skill}`;
  if (action.stage === 'declared') return 'Waits for your ruling';
  const opponent = action.opponent ? 'opposed' : '';
  return ['Set', action.difficulty === null ? '' : `difficulty ${action.difficulty}`, opponent]
    .filter(Boolean)
    .join(', ');
}

function Item({
  name,
  words,
  state,
  onClick,
  children,
}: {
  name: string;
  words: string;
  state: string;
  onClick: () => void;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="flex items-center">
      <Button className="choice min-w-0 flex-1 px-2 py-1 text-left" onClick={onClick}>
        <span className="line-clamp-3 text-sm">
          <span className="title text-base">{name}</span> {words}
        </span>
        <span className="block text-xs text-accent">{state}</span>
      </Button>
      {children}
    </li>
  );
}

/** All that waits on the GM: open actions, results without a verdict, and the offer to narrate. */
export function Queue(): ReactNode {
  const rulings = useStore(Rulings);
  const view = useView();
  const { go, layout, characterId: shownId } = usePlace();
  // Above the picker, a line for what the picker already shows would move it from under the finger.
  const inPicker = (action: SeenAction): boolean =>
    layout !== 'wide' && action.characterId === shownId && isUnspoken(action) && !action.entering;
  const actions = view.actions.filter((action) => !inPicker(action));
  const results = latestResults(useSelect(OpenTable, (table) => table.entries) ?? []);
  // The newest result is in the picker already, unless it was declared and so belongs in the queue.
  const unjudged = results.filter((entry, index) => awaitsVerdict(entry) && (index > 0 || entry.words !== ''));
  const offer = results.find(
    (entry, index) =>
      entry.outcome !== null && entry.narration === null && !entry.struck && (index === 0 || entry.words !== ''),
  );
  return (
    <div className="relative max-h-[45dvh] shrink-0 overflow-y-auto border-b bg-brass/10 empty:hidden">
      {actions.length + unjudged.length > 0 && (
        <ul aria-label="Open actions" className="p-2">
          {actions.map((action) => {
            const { id, characterId, words } = action;
            const name = nameOf(byId(view.roster, characterId) ?? { name: 'GM' });
            return (
              <Item
                key={id}
                name={name}
                words={words && `“${words}”`}
                state={stateOf(action)}
                onClick={() => go(characterId === null ? { tab: 'sheet' } : { characterId })}
              >
                <Button
                  className="button quiet"
                  icon={X}
                  label={`Cancel the action of ${name}`}
                  onClick={() => rulings.cancel(id)}
                />
              </Item>
            );
          })}
          {unjudged.map((entry) => (
            <Item
              key={entry.id}
              name={entry.name}
              words={Object.values(gistOf(entry)).join(', ')}
              state="Waits for a verdict"
              onClick={() => rulings.turnTo(entry.id)}
            />
          ))}
        </ul>
      )}
      <Narration offer={offer} />
    </div>
  );
}
