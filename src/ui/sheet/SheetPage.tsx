import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId, nameOf } from '../../table/fields';
import { LIMITS } from '../../table/limits';
import type { Sheet } from '../../table/sheet';
import type { Counter } from '../../table/sheet-base';
import { Button } from '../controls/Button';
import { NumberField } from '../controls/NumberField';
import { Section } from '../controls/Section';
import { usePlace, useView } from '../table/open-table';
import { saver } from './edits';

const LONG_NAME = 32;

function CounterField({ characterId, counter }: { characterId: string; counter: Counter }): ReactNode {
  const label = `${nameOf(counter)}${counter.max > 0 ? ` (of ${counter.max})` : ''}`;
  const save = saver<Counter>(characterId, { list: 'counters', id: counter.id });
  return (
    <>
      <NumberField
        className="print:hidden"
        label={label}
        value={counter.value}
        min={-LIMITS.counter}
        max={LIMITS.counter}
        onChange={save('value')}
      />
      <p className="hidden print:block">
        {label}: <b>{counter.value}</b>
      </p>
    </>
  );
}

/** A sheet as it is read and printed. `children` are its game's own parts. */
export function SheetPage({
  sheet,
  printOnly,
  children,
}: {
  sheet: Sheet;
  printOnly: boolean;
  children: ReactNode;
}): ReactNode {
  const { go } = usePlace();
  const member = byId(useView().roster, sheet.id);
  return (
    <article
      aria-label="Character sheet"
      className={`space-y-4 px-4 pt-3 pb-6 sm:px-5 print:block print:p-0 ${printOnly ? 'hidden' : ''}`}
    >
      <header className="flex flex-wrap items-center gap-x-2">
        <h2
          className={`title min-w-0 flex-1 basis-40 ${sheet.name.length > LONG_NAME ? 'text-lg' : 'text-2xl sm:text-3xl'}`}
        >
          {nameOf(sheet)} {member?.npc && <span className="tag align-middle font-sans text-soft">NPC</span>}
        </h2>

        {!printOnly && (
          <Button
            className="button shrink-0 print:hidden"
            icon={Pencil}
            shortcut="e"
            onClick={() => go({ tab: 'edit' })}
          >
            Edit
          </Button>
        )}
        <p className="w-full text-soft italic">{sheet.concept}</p>
      </header>
      {children}
      {sheet.counters.length > 0 && (
        <Section title="Counters">
          <div className="grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] gap-3">
            {sheet.counters.map((counter) => (
              <CounterField key={counter.id} characterId={sheet.id} counter={counter} />
            ))}
          </div>
        </Section>
      )}
      {sheet.gear.length > 0 && (
        <Section title="Gear">
          <ul className="list-disc pl-5 marker:text-accent print:columns-2">
            {sheet.gear.map((item) => (
              <li key={item.id}>{nameOf(item)}</li>
            ))}
          </ul>
        </Section>
      )}
      {sheet.notes && (
        <Section title="Notes">
          <p className="whitespace-pre-wrap">{sheet.notes}</p>
        </Section>
      )}
    </article>
  );
}
