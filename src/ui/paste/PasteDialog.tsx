import { Upload } from 'lucide-react';
import { type ReactNode, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { Notices } from '../../store/device/notices';
import { Roster } from '../../store/table/roster';
import { counted } from '../../table/log/phrases';
import { LIMITS } from '../../table/model/limits';
import { attempt, refusalText } from '../../table/model/refusal';
import { readCharacters, requireSmall } from '../../table/text/read';
import type { View } from '../../table/view';
import { Chip } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { Input } from '../controls/TextField';
import { useFileDrop } from '../controls/file-drop';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';
import { PastePreview, type PasteResult } from './PastePreview';

/** A longer text is read only once the typing pauses. */
const READ_AT_ONCE = 5_000;
const PAUSE_MS = 300;

function useSettled(text: string): string {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), text.length > READ_AT_ONCE ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [text]);
  return useDeferredValue(text.length > READ_AT_ONCE ? paused : text);
}

function readFor(view: View, text: string, npc: boolean): PasteResult {
  const read = readCharacters(view, text, npc);
  const room = LIMITS.characters - view.roster.length;
  if ('refusal' in read || read.characters.length <= room) return read;
  const message = `A table can hold at most ${LIMITS.characters} characters. This one has room for ${room} more, and these are ${read.characters.length}.`;
  return { refusal: { kind: 'local', message } };
}

function exampleFor(view: View): string {
  if (view.game === 'dice')
    return 'Marsh bandit\nMight d8, Agility d6, Wits d6, Presence d4\nSkills: Spear 3 (Might), Dodge 2\nHealth 8';
  const scores = view.attributes.map(({ name }, index) => `${name} ${7 - (index % 4)}`);
  return `Marsh bandit\n${scores.join(', ')}\nSkills: Tracking\nWeapons: spear +3`;
}

export function PasteDialog({ onClose }: Closable): ReactNode {
  const roster = useStore(Roster);
  const notices = useStore(Notices);
  const view = useView();
  const [text, setText] = useState('');
  const [npc, setNpc] = useState(true);
  const settled = useSettled(text);
  // The characters join the roster just before the dialog closes, and need no second reading for that.
  const [viewRead] = useState(view);
  const result = useMemo(() => readFor(viewRead, settled, npc), [viewRead, settled, npc]);
  const count = 'refusal' in result ? 0 : result.characters.length;

  function open(file: File | undefined): void {
    if (!file) return;
    const fault = attempt(() => requireSmall(file.size));
    if (fault) return notices.complain(refusalText(fault.refusal));
    // Unlike `file.text()`, this follows a UTF-16 file's byte order mark.
    const reader = new FileReader();
    reader.onload = () => setText(reader.result as string);
    reader.onerror = () => notices.complain('That file could not be read.');
    reader.readAsText(file);
  }
  useFileDrop(open);

  async function add(): Promise<void> {
    const read = readFor(view, text, npc);
    if ('refusal' in read) notices.complain(refusalText(read.refusal));
    else if (read.characters.length === 0) notices.complain('Paste or type a character first.');
    else if (
      await roster.addMany(
        read.characters.map(({ sheet }) => sheet),
        npc,
        read.characters.map(({ group }) => group ?? ''),
      )
    )
      onClose();
  }

  return (
    <Dialog title="Paste characters" wide onClose={onClose}>
      <Form onSubmit={add}>
        <div className="grid gap-5 sm:grid-cols-2">
          <div className="min-w-0 space-y-2">
            <Input
              label="Stat blocks, or a spreadsheet"
              lines={8}
              first
              placeholder={exampleFor(view)}
              value={text}
              onChange={setText}
              extra={{ spellCheck: false, autoCapitalize: 'off', className: 'field sm:h-[48dvh]' }}
            />
            <label className="button quiet relative cursor-pointer has-focus-visible:outline-2">
              <Upload aria-hidden />
              Choose a file
              <input
                type="file"
                className="sr-only"
                onClick={({ currentTarget }) => (currentTarget.value = '')}
                onChange={({ target }) => open(target.files?.[0])}
              />
            </label>
          </div>
          <PastePreview view={viewRead} result={result} />
        </div>
        <div className="sticky -bottom-5 grid gap-2 bg-ground py-2 sm:grid-cols-2 sm:gap-5">
          <div role="group" aria-label="Add as" className="grid grid-cols-2 gap-2">
            <Chip pressed={npc} onClick={() => setNpc(true)}>
              NPCs
            </Chip>
            <Chip pressed={!npc} onClick={() => setNpc(false)}>
              Player characters
            </Chip>
          </div>
          <Submit>{count > 0 ? `Add ${counted(count, npc ? 'NPC' : 'player character')}` : 'Add'}</Submit>
        </div>
      </Form>
    </Dialog>
  );
}
