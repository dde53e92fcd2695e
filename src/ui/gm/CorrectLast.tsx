import { Delete } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../store/play/panel';
import { Rulings } from '../../store/play/rulings';
import { lastAnswer } from '../../table/dice/model/entry';
import type { Entry } from '../../table/entry';
import { canTakeBack } from '../../table/view';
import { Button } from '../controls/Button';
import { useSelect, useStore } from '../controls/stores';
import { usePlace, useView } from '../table/open-table';
import { likeliestPart } from './TakeBack';

/** What was last typed in for a result, and whose tray asks for it. Null if the app rolled or flipped it. */
function lastEntered(entry: Entry): { name: string; characterId: string | null } | null {
  if (entry.kind === 'play')
    return entry.real && (entry.house ?? entry.flips[0])
      ? { name: 'the last flip', characterId: entry.characterId }
      : null;
  if (entry.kind !== 'roll') return null;
  const side = likeliestPart(entry) === 'answer' ? lastAnswer(entry) : entry.side;
  // An NPC's answer to a plain test is entered in whichever tray is on screen.
  const characterId = side === entry.answer && side?.npc ? null : (side?.characterId ?? null);
  return side?.real ? { name: side.dice.length > 0 ? 'the last face' : 'the value', characterId } : null;
}

/** On the GM's stage: takes a real roll or play back to before the face or flip that ended it, and turns to its keys. */
export function CorrectLast(): ReactNode {
  const rulings = useStore(Rulings);
  const view = useView();
  const { go, layout } = usePlace();
  const entry = useSelect(Panel, (state) => state.entry);
  const last = entry && canTakeBack(view, entry) && lastEntered(entry);
  if (!last) return null;
  const correct = async (): Promise<void> => {
    await rulings.takeBack(entry, likeliestPart(entry));
    go({
      ...(last.characterId !== null && { characterId: last.characterId }),
      ...(layout === 'phone' && { tab: 'sheet' }),
    });
  };
  return (
    <Button
      className="button quiet shrink-0"
      icon={Delete}
      label={`Correct ${last.name}`}
      standsFor={entry.id}
      once
      onClick={correct}
    />
  );
}
