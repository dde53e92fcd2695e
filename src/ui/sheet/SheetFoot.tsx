import type { ReactNode } from 'react';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Counter } from '../../table/model/sheet';
import type { Sheet } from '../../table/sheet';
import type { SeenFighter } from '../../table/views/fight';
import { Section } from '../controls/Section';
import { useView } from '../table/open-table';
import { CounterField } from './CounterField';
import { unmarkedHealth } from './health';

interface CounterProps {
  characterId: string;
  counter: Counter;
  isHealth: boolean;
  /** A fight counts it apart, so a change here would reach no fighter. */
  onBoard: boolean;
}

function CounterLine({ characterId, counter, isHealth, onBoard }: CounterProps): ReactNode {
  const notes = [isHealth && !/health/i.test(counter.name) && 'health', counter.max > 0 && `of ${counter.max}`].filter(
    Boolean,
  );
  const label = `${nameOf(counter)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  return (
    <>
      {!onBoard && <CounterField className="print:hidden" label={label} characterId={characterId} counter={counter} />}
      <p className="hidden print:block">
        {label}: <b>{counter.value}</b>
      </p>
    </>
  );
}

function BoardHealth({ fighters }: { fighters: SeenFighter[] }): ReactNode {
  return (
    <div className="print:hidden">
      <Section title="Health in this fight">
        <ul className="space-y-1">
          {fighters.map(({ id, name, health }) => (
            <li key={id} className="flex items-baseline gap-2">
              <span className="min-w-0">{name}</span>
              <span className="leader" />{' '}
              <b className="shrink-0 text-sm">
                {health?.value} of {health?.max}
              </b>
            </li>
          ))}
        </ul>
        <p className="hint">The board counts this, and the GM changes it with Damage or heal.</p>
      </Section>
    </div>
  );
}

/** The end of a sheet, which no roll or play needs. */
export function SheetFoot({ sheet }: { sheet: Sheet }): ReactNode {
  const view = useView();
  const hasHealth = unmarkedHealth(view, sheet) !== null;
  const health = hasHealth ? byId(sheet.counters, sheet.healthId) : undefined;
  const apart =
    view.fight?.fighters.filter(({ characterId, npc }) => characterId === sheet.id && hasHealth && (npc || !health)) ??
    [];
  const onBoard = (counter: Counter): boolean => counter === health && apart.length > 0;

  return (
    <>
      {apart.length > 0 && <BoardHealth fighters={apart} />}
      {sheet.counters.length > 0 && (
        <div className={sheet.counters.every(onBoard) ? 'hidden print:block' : ''}>
          <Section title="Counters">
            <div className="grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] gap-3">
              {sheet.counters.map((counter) => (
                <CounterLine
                  key={counter.id}
                  characterId={sheet.id}
                  counter={counter}
                  isHealth={counter === health}
                  onBoard={onBoard(counter)}
                />
              ))}
            </div>
          </Section>
        </div>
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
