import { Check } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Sheets } from '../../store/table/sheets';
import { LIMITS } from '../../table/model/limits';
import type { Counter } from '../../table/model/sheet';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { FurtherDown } from '../controls/first-screen';
import { EnteredNumber } from '../controls/NumberField';
import { SharedText } from '../controls/SharedText';
import { useStore } from '../controls/stores';
import { usePlace, useView } from '../table/open-table';
import { CounterField } from './CounterField';
import { HealthChoice } from './HealthChoice';
import { linesFor } from './LineField';
import { PortraitChoice } from './PortraitChoice';
import { type RowFieldsProps, Rows } from './Rows';
import { textSaver } from './edits';

interface CounterPlace {
  characterId: string;
  derivedIds: readonly string[] | undefined;
}

function CounterFields({
  row: counter,
  shared: { characterId, derivedIds },
}: RowFieldsProps<Counter, CounterPlace>): ReactNode {
  const sheets = useStore(Sheets);
  if (derivedIds?.includes(counter.id))
    return <CounterField label={`Value (of ${counter.max})`} characterId={characterId} counter={counter} />;
  return (
    <>
      <CounterField
        label="Value"
        characterId={characterId}
        counter={counter}
        onSet={(value) => sheets.setCounter(characterId, counter, 'value', value)}
      />
      <EnteredNumber
        label="Maximum (0: none)"
        value={counter.max}
        min={0}
        max={LIMITS.counter}
        onChange={(max) => sheets.setCounter(characterId, counter, 'max', max)}
      />
    </>
  );
}

function DoneButton(): ReactNode {
  const { go } = usePlace();
  return (
    <Button data-uncovered className="button primary" icon={Check} shortcut="e" onClick={() => go({ tab: 'sheet' })}>
      Done
    </Button>
  );
}

interface Props {
  sheet: Sheet;
  /** The counters whose maximum the rules work out. */
  derivedIds?: readonly string[];
  children: ReactNode;
}

/** The fields that every sheet has. `children` are those of its game. */
export function Editor({ sheet, derivedIds, children }: Props): ReactNode {
  const sheets = useStore(Sheets);
  const view = useView();
  const save = textSaver(sheets, sheet.id);
  const place = useMemo(() => ({ characterId: sheet.id, derivedIds }), [sheet.id, derivedIds]);
  return (
    <div role="group" aria-label="Edit sheet" className="print:hidden">
      <div className="paper sticky top-0 z-10 flex items-center gap-2 border-b px-4 py-2 sm:px-5">
        <div className="flex-1">
          <h2 className="title text-xl">Edit sheet</h2>
          <p className="text-xs text-soft">Saved as you go</p>
        </div>
        <DoneButton />
      </div>
      <div className="space-y-5 p-4 sm:px-5">
        <PortraitChoice sheet={sheet} />
        <SharedText label="Name" value={sheet.name} onEdit={save('name')} />
        <SharedText
          label="Concept"
          placeholder="Who are they, in a line?"
          value={sheet.concept}
          onEdit={save('concept')}
        />
        {children}
        <FurtherDown>
          <Rows
            characterId={sheet.id}
            list="counters"
            noun="counter"
            rows={sheet.counters}
            shared={place}
            blank={{ value: 0, max: 0 }}
            lines={linesFor(view, sheet, 'counters', 'Luck 3/5')}
            Under={CounterFields}
          />
          <HealthChoice sheet={sheet} />
          <Rows characterId={sheet.id} list="gear" noun="item" rows={sheet.gear} blank={{}} />
          <SharedText label="Notes" lines={6} value={sheet.notes} onEdit={save('notes')} />
        </FurtherDown>
      </div>
    </div>
  );
}
