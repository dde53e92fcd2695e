import { Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { Notices } from '../../store/device/notices';
import { Roster } from '../../store/table/roster';
import { shownName } from '../../table/log/phrases';
import { refusalText } from '../../table/model/refusal';
import { readOneLine } from '../../table/text/read';
import type { View } from '../../table/view';
import { Button } from '../controls/Button';
import { isEnter } from '../controls/enter';
import { Input } from '../controls/TextField';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';
import { listsOf } from './PastedCard';

function summaryOf(view: View, read: ReturnType<typeof readOneLine>): string {
  if ('refusal' in read) return refusalText(read.refusal);
  const lists = listsOf(view, read.sheet).filter(({ label }) => label !== 'Hand');
  const rows = `${shownName(read.sheet)}: ${lists.map(({ items }) => items.join(', ')).join(' · ')}.`;
  const unread = read.unread.length > 0 ? [`Not understood, so kept in the notes: ${read.unread.join(', ')}`] : [];
  return [rows, ...read.remarks, ...unread].join(' ');
}

/** Makes an NPC of one line. It is no form of its own, so that it can sit inside one. */
export function NpcLineField({ onAdded }: { onAdded?: (id: string) => void }): ReactNode {
  const roster = useStore(Roster);
  const notices = useStore(Notices);
  const view = useView();
  const [line, setLine] = useState('');
  const hintId = useId();
  const read = readOneLine(view, line);
  const scores = view.game === 'cards' && view.attributes.slice(0, 2).map(({ name }, index) => `${name} ${6 - index}`);

  async function add(): Promise<void> {
    if ('refusal' in read) return notices.complain(refusalText(read.refusal));
    // Emptied first, so that a second Enter adds no twin and the next line can be begun.
    setLine('');
    const [id] = (await roster.addMany([read.sheet], true)) ?? [];
    if (id) onAdded?.(id);
    else setLine((typed) => typed || line);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (!isEnter(event)) return;
    event.preventDefault();
    if (line.trim()) void add();
  }

  return (
    <div className="space-y-1">
      <div className="flex items-end gap-2">
        <Input
          className="min-w-0 flex-1"
          label="An NPC in one line"
          placeholder={scores ? `Thug ${scores.join(' ')}` : 'Bandit d8 Spear 3 Health 6'}
          value={line}
          onChange={setLine}
          extra={{ onKeyDown, enterKeyHint: 'done', 'aria-describedby': hintId }}
        />
        <Button icon={Plus} label="Add this NPC" once onClick={add}>
          Add
        </Button>
      </div>
      <p id={hintId} className="hint">
        {line.trim() && summaryOf(view, read)}
      </p>
    </div>
  );
}
