import type { ReactNode } from 'react';
import { DifficultyChoice } from '../calls/DifficultyChoice';
import { Check } from '../controls/Check';
import { type Option, Select } from '../controls/Select';
import type { CallFieldsProps } from '../game/screens';
import { ofGame, useSheets } from '../table/open-table';

const USUAL = Array.from({ length: 12 }, (_, index) => index + 1);

/** Offers every skill and attribute that any of the called characters has. */
export function CallFields({ test, onChange }: CallFieldsProps): ReactNode {
  const { characterIds, skill = '', attribute = '', kind, opponentId } = test;
  const sheets = useSheets(characterIds).map((sheet) => ofGame(sheet, 'dice'));
  const names = (list: 'skills' | 'attributes', chosen: string): Option<string>[] => {
    const all = [...sheets.flatMap((sheet) => sheet[list].map(({ name }) => name.trim())), chosen].filter(Boolean);
    return [['', 'Player’s choice'], ...[...new Set(all)].map((name): Option<string> => [name, name])];
  };
  return (
    <div className="grid grid-cols-2 cramped:grid-cols-1 items-end gap-x-2 gap-y-4">
      <Select
        label="Skill"
        value={skill}
        options={names('skills', skill)}
        onChange={(name) => onChange({ skill: name })}
      />
      <Select
        label="Attribute"
        value={attribute}
        options={names('attributes', attribute)}
        onChange={(name) => onChange({ attribute: name })}
      />
      {opponentId === undefined && <DifficultyChoice {...{ test, onChange }} usual={USUAL} textOf={String} />}
      <Check checked={kind === 'excellency'} onChange={(on) => onChange({ kind: on ? 'excellency' : 'standard' })}>
        Excellency test
      </Check>
    </div>
  );
}
