import { type ReactNode, useState } from 'react';
import type { TestKind } from '../../rules/dice/die';
import { Calls } from '../../store/play/calls';
import { Check } from '../controls/Check';
import type { Closable } from '../controls/Dialog';
import { type Option, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { CallDialog } from '../gm/CallDialog';
import { ofGame, useSheets } from '../table/open-table';

const DIFFICULTIES = Array.from({ length: 12 }, (_, index): Option<number> => [index + 1, String(index + 1)]);

interface Called {
  skill: string;
  attribute: string;
  kind: TestKind;
}

/** Offers every skill and attribute that any of the called characters has. */
function CalledFields({
  characterIds,
  called,
  onChange,
}: {
  characterIds: string[];
  called: Called;
  onChange: (called: Called) => void;
}): ReactNode {
  const sheets = useSheets(characterIds).map((sheet) => ofGame(sheet, 'dice'));
  const names = (list: 'skills' | 'attributes', chosen: string): Option<string>[] => {
    const all = [...sheets.flatMap((sheet) => sheet[list].map(({ name }) => name.trim())), chosen].filter(Boolean);
    return [['', 'Player’s choice'], ...[...new Set(all)].map((name): Option<string> => [name, name])];
  };
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        <Select
          label="Skill"
          value={called.skill}
          options={names('skills', called.skill)}
          onChange={(skill) => onChange({ ...called, skill })}
        />
        <Select
          label="Attribute"
          value={called.attribute}
          options={names('attributes', called.attribute)}
          onChange={(attribute) => onChange({ ...called, attribute })}
        />
      </div>
      <Check
        checked={called.kind === 'excellency'}
        onChange={(on) => onChange({ ...called, kind: on ? 'excellency' : 'standard' })}
      >
        Excellency test
      </Check>
    </>
  );
}

export function CallTest({ onClose }: Closable): ReactNode {
  const calls = useStore(Calls);
  const [called, setCalled] = useState<Called>({ skill: '', attribute: '', kind: 'standard' });
  return (
    <CallDialog difficulties={DIFFICULTIES} onCall={(call) => calls.call({ ...call, ...called })} onClose={onClose}>
      {(characterIds) => <CalledFields characterIds={characterIds} called={called} onChange={setCalled} />}
    </CallDialog>
  );
}
