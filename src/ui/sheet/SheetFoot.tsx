import type { ReactNode } from 'react';
import { nameOf } from '../../table/model/names';
import type { Counter } from '../../table/model/sheet';
import type { Sheet } from '../../table/sheet';
import { Section } from '../controls/Section';
import { CounterField } from './CounterField';

function CounterLine({ characterId, counter }: { characterId: string; counter: Counter }): ReactNode {
  const label = `${nameOf(counter)}${counter.max > 0 ? ` (of ${counter.max})` : ''}`;
  return (
    <>
      <CounterField className="print:hidden" label={label} characterId={characterId} counter={counter} />
      <p className="hidden print:block">
        {label}: <b>{counter.value}</b>
      </p>
    </>
  );
}

/** The end of a sheet, which no roll or play needs. */
export function SheetFoot({ sheet }: { sheet: Sheet }): ReactNode {
  return (
    <>
      {sheet.counters.length > 0 && (
        <Section title="Counters">
          <div className="grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] gap-3">
            {sheet.counters.map((counter) => (
              <CounterLine key={counter.id} characterId={sheet.id} counter={counter} />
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
    </>
  );
}
