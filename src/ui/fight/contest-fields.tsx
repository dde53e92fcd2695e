import { type ReactNode, useState } from 'react';
import { Device } from '../../store/device/device';
import type { ContestTest } from '../../table/dice/model/contest';
import { NO_SKILL, usualAttribute } from '../../table/dice/model/setup';
import { byId } from '../../table/model/ids';
import { idByName } from '../../table/model/names';
import { Check } from '../controls/Check';
import { type Option, Select } from '../controls/Select';
import { useSelect } from '../controls/stores';
import { ofGame, useSheets } from '../table/open-table';

type Named = Omit<ContestTest, 'kind'>;

/** The names that the sheets have, those that most of them share first. */
function commonest(rows: readonly { name: string }[]): string[] {
  const counts = new Map<string, number>();
  for (const { name } of rows) counts.set(name.trim(), (counts.get(name.trim()) ?? 0) + 1);
  return [...counts]
    .filter(([name]) => name)
    .sort((a, b) => b[1] - a[1])
    .map(([name]) => name);
}

const listed = (names: string[], chosen: string): Option<string>[] =>
  [...new Set([...names, chosen])].map((name) => [name, name]);

/** What these characters are to roll in a contest, and the fields that ask the GM for it. */
export function useContestFields(characterIds: readonly string[]): { test: Named; real: boolean; fields: ReactNode } {
  const sheets = useSheets([...new Set(characterIds)]).map((sheet) => ofGame(sheet, 'dice'));
  const [chosen, setChosen] = useState<Partial<Named>>({});
  const [real, setReal] = useState(useSelect(Device, ({ realDice }) => realDice));
  const all = sheets.flatMap(({ skills }) => skills);
  const skills = [...commonest(all.filter(({ defense }) => !defense)), ...commonest(all)];
  const attributes = commonest(sheets.flatMap((sheet) => sheet.attributes));
  const skill = chosen.skill ?? skills[0] ?? NO_SKILL.name;
  const usual = sheets.flatMap((sheet) => {
    const own = byId(sheet.skills, idByName(sheet.skills, skill));
    return (own && usualAttribute(sheet.attributes, own)) ?? [];
  });
  const attribute = chosen.attribute ?? commonest(usual)[0] ?? attributes[0] ?? '';
  const fields = (
    <>
      <div className="mb-2 grid grid-cols-2 items-end gap-2">
        <Select
          label="Skill"
          value={skill}
          options={listed(skills, skill)}
          onChange={(name) => setChosen({ skill: name })}
        />
        {usual.length < sheets.length && (
          <Select
            label="Without it, one die of"
            value={attribute}
            options={listed(attributes, attribute)}
            onChange={(name) => setChosen({ skill, attribute: name })}
          />
        )}
      </div>
      <Check checked={real} onChange={setReal} hint="For everyone whom no player is seated at.">
        Real dice
      </Check>
    </>
  );
  return { test: { skill, attribute }, real, fields };
}
