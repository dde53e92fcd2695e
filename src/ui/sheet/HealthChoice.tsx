import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Sheets } from '../../store/table/sheets';
import { byId } from '../../table/model/ids';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { optionsOf, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';
import { saver } from './edits';
import { unmarkedHealth } from './health';

export function HealthChoice({ sheet }: { sheet: Sheet }): ReactNode {
  const sheets = useStore(Sheets);
  const unmarked = unmarkedHealth(useView(), sheet);
  if (unmarked === null) return null;
  const marked = byId(sheet.counters, sheet.healthId);
  const none = sheet.game === 'dice' ? `None: fights with ${unmarked}` : `None: ${unmarked}, by the combat style`;
  return (
    <Section title="Health">
      <Select<string | null>
        label="Health counter"
        value={marked?.id ?? null}
        options={[[null, none], ...optionsOf(sheet.counters)]}
        onChange={saver<Sheet>(sheets, sheet.id)('healthId')}
      />
      {!marked && (
        <Button icon={Plus} once onClick={() => sheets.addHealth(sheet.id, unmarked)}>
          Add a health counter
        </Button>
      )}
    </Section>
  );
}
