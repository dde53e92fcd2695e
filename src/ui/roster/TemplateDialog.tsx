import { X } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { HalfTyped } from '../../store/table/half-typed';
import { Preparation } from '../../store/table/preparation';
import { rowTexts } from '../../table/row-text';
import { capitalised } from '../../table/log/phrases';
import {
  TEMPLATE_LISTS,
  templateLines,
  type TemplateList,
  templateSheet,
  withoutRow,
} from '../../table/setup/template-edits';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Section } from '../controls/Section';
import { optionsOf, Select } from '../controls/Select';
import { useSelect, useStore } from '../controls/stores';
import { LineField, linesFor, useLineReader } from '../sheet/LineField';
import { SkillSuggestions } from '../sheet/SkillSuggestions';
import { useView } from '../table/open-table';

function TemplateRows({
  sheet,
  list,
  onChange,
}: {
  sheet: Sheet;
  list: TemplateList;
  onChange: (sheet: Sheet) => void;
}): ReactNode {
  const preparation = useStore(Preparation);
  const lines = templateLines(sheet, list);
  const view = useView();
  const isNamesOnly = sheet.game === 'cards' && list === 'skills';
  const read = useLineReader(isNamesOnly ? undefined : linesFor(view, sheet, list, lines.example));
  const listId = useId();
  const suggestions = list === 'skills' ? listId : undefined;
  function add(line: string): boolean {
    const next = preparation.typedInto(sheet, list, read(line));
    if (next) onChange(next);
    return next !== null;
  }
  return (
    <Section title={capitalised(list)}>
      <ul aria-label={capitalised(list)} className="flex flex-wrap gap-1.5 empty:hidden">
        {rowTexts(sheet)[list]?.map(({ id, name, detail }) => (
          <li key={id} className="flex min-h-11 max-w-full items-center gap-1.5 rounded-lg border bg-page/30 pl-3">
            <span className="title truncate">{name}</span>{' '}
            <span className={`hint shrink-0 ${lines.blank ? '' : 'pr-3'}`}>{detail}</span>
            {lines.blank && (
              <Button
                className="button quiet -ml-2"
                icon={X}
                label={`Remove ${name}`}
                once
                onClick={() => onChange(withoutRow(sheet, list, id))}
              />
            )}
          </li>
        ))}
      </ul>
      <LineField
        label={`Add or change ${list}`}
        placeholder={`${lines.example.trim()}, then Enter`}
        suggestions={suggestions}
        onLine={add}
      />
      {suggestions && <SkillSuggestions id={suggestions} held={sheet.skills} />}
    </Section>
  );
}

export function TemplateDialog({ onClose }: Closable): ReactNode {
  const preparation = useStore(Preparation);
  const view = useView();
  const halfTyped = useStore(HalfTyped);
  const draft = useSelect(HalfTyped, () => halfTyped.texts.template);
  const sheet = templateSheet(view, draft);
  const setSheet = (template: Sheet | undefined): void => halfTyped.keep({ template });
  // Players can read the template, and are never shown an NPC's sheet.
  const heroes = view.roster.filter(({ npc }) => !npc);
  const [sourceId, setSourceId] = useState<string | null>(null);
  async function save(template: Sheet | null): Promise<void> {
    if (!(await preparation.setTemplate(template))) return;
    setSheet(undefined);
    onClose();
  }
  function discard(): void {
    setSheet(undefined);
    setSourceId(null);
  }
  async function takeFrom(characterId: string | null): Promise<void> {
    setSourceId(characterId);
    const taken = characterId && (await preparation.asTemplate(characterId));
    if (taken) setSheet(taken);
  }
  return (
    <Dialog title="Template" onClose={onClose}>
      <p className="hint">
        Every new character starts from this, also one that a player makes, so it is no secret and cannot be filled from
        an NPC.
      </p>
      <Select<string | null>
        label="Fill from a character"
        value={sourceId}
        options={[[null, 'Choose…'], ...optionsOf(heroes)]}
        onChange={takeFrom}
      />
      {TEMPLATE_LISTS.map((list) => (
        <TemplateRows key={list} sheet={sheet} list={list} onChange={setSheet} />
      ))}
      {sheet.game === 'dice' && (
        <Select<string | null>
          label="Health counter"
          value={sheet.healthId}
          options={[[null, 'None'], ...optionsOf(sheet.counters)]}
          onChange={(healthId) => setSheet({ ...sheet, healthId })}
        />
      )}
      <div className="sticky -bottom-5 flex flex-wrap gap-2 bg-ground py-2">
        {draft && <p className="hint w-full">Not saved yet. If you close this, your changes wait here.</p>}
        {draft ? (
          <Button once onClick={discard}>
            Discard changes
          </Button>
        ) : (
          view.template && (
            <Button once onClick={() => save(null)}>
              Use the standard
            </Button>
          )
        )}
        <Button className="button primary flex-1" once onClick={() => save(sheet)}>
          Save template
        </Button>
      </div>
    </Dialog>
  );
}
