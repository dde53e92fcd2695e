import { History, Pencil, TrendingUp } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { counterOf, fighterFor } from '../../table/model/fight';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Counter } from '../../table/model/sheet';
import type { Sheet } from '../../table/sheet';
import type { SeenFighter } from '../../table/views/fight';
import { GiveButton } from '../calls/GiveButton';
import { Button } from '../controls/Button';
import { Opener } from '../controls/Opener';
import { onDemand } from '../controls/on-demand';
import { Section } from '../controls/Section';
import { useGameScreens } from '../game/screens';
import { Portrait } from '../table/Portrait';
import { usePlace, useView } from '../table/open-table';
import { CounterField } from './CounterField';
import { Description, Descriptions } from './Description';
import { unmarkedHealth } from './health';

const SpendDialog = onDemand(async () => (await import('./SpendDialog')).SpendDialog, { prefetch: true });
const HistoryDialog = onDemand(async () => (await import('./HistoryDialog')).HistoryDialog, { prefetch: true });

interface CounterProps {
  characterId: string;
  /** The copy of an NPC whose counter it is. */
  fighterId: string | undefined;
  counter: Counter;
  isHealth: boolean;
  /** A fight counts it apart, so a change here would reach no fighter. */
  onBoard: boolean;
}

function CounterLine({ characterId, fighterId, counter, isHealth, onBoard }: CounterProps): ReactNode {
  const notes = [isHealth && !/health/i.test(counter.name) && 'health', counter.max > 0 && `of ${counter.max}`].filter(
    Boolean,
  );
  const label = `${nameOf(counter)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  return (
    <>
      {!onBoard && <CounterField className="print:hidden" {...{ label, characterId, fighterId, counter }} />}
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
function SheetFoot({ sheet }: { sheet: Sheet }): ReactNode {
  const view = useView();
  const hasHealth = unmarkedHealth(view, sheet) !== null;
  const health = hasHealth ? byId(sheet.counters, sheet.healthId) : undefined;
  const apart =
    view.fight?.fighters.filter(({ characterId, npc }) => characterId === sheet.id && hasHealth && (npc || !health)) ??
    [];
  const onBoard = (counter: Counter): boolean => counter === health && apart.length > 0;
  const fighter = fighterFor(view.fight, sheet.id);
  const copy = fighter?.npc ? fighter : undefined;
  const hasGifts = sheet.gear.length > 0 || sheet.counters.some(({ id, value }) => id !== sheet.healthId && value > 0);

  return (
    <>
      {apart.length > 0 && <BoardHealth fighters={apart} />}
      {sheet.counters.length > 0 && (
        <div className={sheet.counters.every(onBoard) ? 'hidden print:block' : ''}>
          <Section title={copy ? `Counters of ${copy.name}` : 'Counters'}>
            <div className="grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] gap-3">
              {sheet.counters.map((counter) => (
                <CounterLine
                  key={counter.id}
                  characterId={sheet.id}
                  fighterId={copy?.id}
                  counter={copy ? counterOf(copy, counter) : counter}
                  isHealth={counter === health}
                  onBoard={onBoard(counter)}
                />
              ))}
            </div>
            <Descriptions rows={sheet.counters} />
          </Section>
        </div>
      )}
      {sheet.gear.length > 0 && (
        <Section title="Gear">
          <ul className="list-disc pl-5 marker:text-accent print:columns-2">
            {sheet.gear.map((item) => (
              <li key={item.id}>
                {nameOf(item)} <Description row={item} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <div className="flex flex-wrap gap-x-1 print:hidden">
        {hasGifts && <GiveButton fromId={sheet.id} className="button quiet" />}
        {byId(view.roster, sheet.id)?.npc === false && (
          <Opener
            className="button quiet"
            icon={TrendingUp}
            opens={(onClose) => <SpendDialog {...{ sheet, onClose }} />}
          >
            Spend experience
          </Opener>
        )}
        <Opener className="button quiet" icon={History} opens={(onClose) => <HistoryDialog {...{ sheet, onClose }} />}>
          History
        </Opener>
      </div>
      {sheet.notes && (
        <Section title="Notes">
          <p className="whitespace-pre-wrap">{sheet.notes}</p>
        </Section>
      )}
    </>
  );
}

const LONG_NAME = 32;

function EditButton(): ReactNode {
  const { tab, go } = usePlace();
  return (
    tab !== 'edit' && (
      <Button className="button shrink-0 print:hidden" icon={Pencil} shortcut="e" onClick={() => go({ tab: 'edit' })}>
        Edit
      </Button>
    )
  );
}

/** A sheet as it is read and printed. */
export const SheetPage = memo(function SheetPage({ sheet }: { sheet: Sheet }): ReactNode {
  const { SheetBody } = useGameScreens();
  const member = byId(useView().roster, sheet.id);
  return (
    <article aria-label="Character sheet" className="space-y-4 px-4 pt-3 pb-6 sm:px-5 print:p-0">
      <header className="flex flex-wrap items-center gap-x-2">
        <Portrait characterId={sheet.id} name={sheet.name} className="mr-1 text-xl sm:text-2xl" />
        <h2
          className={`title min-w-0 flex-1 basis-32 ${sheet.name.length > LONG_NAME ? 'text-lg' : 'text-2xl sm:text-3xl'}`}
        >
          {nameOf(sheet)} {member?.npc && <span className="tag align-middle font-sans text-soft">NPC</span>}
        </h2>
        <EditButton />
        <p className="w-full text-soft italic">{sheet.concept}</p>
      </header>
      <SheetBody sheet={sheet} />
      <SheetFoot sheet={sheet} />
    </article>
  );
});
