import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Sheets } from '../../store/table/sheets';
import { counterLine } from '../../table/log/row-line';
import { LIMITS } from '../../table/model/limits';
import type { Counter } from '../../table/model/sheet';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { NumberField } from '../controls/NumberField';
import { SharedText } from '../controls/SharedText';
import { useStore } from '../controls/stores';
import { usePlace } from '../table/open-table';
import { CounterField } from './CounterField';
import { textSaver } from './edits';
import { HealthChoice } from './HealthChoice';
import { PortraitChoice } from './PortraitChoice';
import { type RowFieldsProps, Rows } from './Rows';

function CounterFields({
  row: counter,
  shared: characterId,
  save: saveCounter,
}: RowFieldsProps<Counter, string>): ReactNode {
  const sheets = useStore(Sheets);
  return (
    <>
      <CounterField label="Value" characterId={characterId} counter={counter} />
      <NumberField
        label="Maximum (0: none)"
        value={counter.max}
        min={0}
        max={LIMITS.counter}
        onChange={saveCounter('max')}
        // A change of nothing brings the value within the new maximum. Sooner, the 2 of 20 would cut it.
        onFinish={() => sheets.count(characterId, { counterId: counter.id, how: 'by', amount: 0 })}
      />
    </>
  );
}

function DoneButton(): ReactNode {
  const { go } = usePlace();
  return (
    <Button className="button primary" icon={Check} shortcut="e" onClick={() => go({ tab: 'sheet' })}>
      Done
    </Button>
  );
}

/** The fields that every sheet has. `children` are those of its game. */
export function Editor({ sheet, children }: { sheet: Sheet; children: ReactNode }): ReactNode {
  const sheets = useStore(Sheets);
  const save = textSaver(sheets, sheet.id);
  return (
    <div role="group" aria-label="Edit sheet" className="print:hidden">
      <div className="paper sticky top-0 z-10 flex items-center gap-2 border-b px-4 py-2 sm:px-5">
        <div className="flex-1">
          <h2 className="title text-xl">Edit sheet</h2>
          <p className="text-xs text-soft">Saved as you type</p>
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
        <Rows
          characterId={sheet.id}
          list="counters"
          noun="counter"
          rows={sheet.counters}
          shared={sheet.id}
          blank={{ value: 0, max: 0 }}
          lines={{ example: 'Luck 3/5', read: counterLine }}
          Under={CounterFields}
        />
        <HealthChoice sheet={sheet} />
        <Rows characterId={sheet.id} list="gear" noun="item" rows={sheet.gear} blank={{}} />
        <SharedText label="Notes" lines={6} value={sheet.notes} onEdit={save('notes')} />
      </div>
    </div>
  );
}
