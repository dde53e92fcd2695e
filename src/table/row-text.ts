import { type CardSheet, kindredIn } from './cards/model/sheet';
import { SPELL_PARTS } from './cards/model/spell';
import type { List } from './commands/characters/sheet-edits';
import { usualAttribute } from './dice/model/setup';
import type { DiceSheet } from './dice/model/sheet';
import { signed } from './log/phrases';
import { byId } from './model/ids';
import { nameOf } from './model/names';
import type { Row } from './model/sheet';
import type { Sheet } from './sheet';

export type RowText = Row & { detail: string };

type RowTexts = Partial<Record<List, RowText[]>>;

const joined = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(', ');

function described<R extends Row>(rows: readonly R[], detail: (row: R) => string): RowText[] {
  return rows.map((row) => ({ id: row.id, name: nameOf(row), description: row.description, detail: detail(row) }));
}

function diceRows({ attributes, skills, modifiers }: DiceSheet): RowTexts {
  return {
    attributes: described(attributes, ({ die }) => `d${die}`),
    skills: described(skills, (skill) =>
      joined(`${skill.rank} ${usualAttribute(attributes, skill)?.name ?? ''}`.trim(), skill.defense && 'defense'),
    ),
    modifiers: described(modifiers, ({ source, kind, amount, die, skillIds, always, damage }) =>
      joined(
        kind === 'static' ? `+${amount}d${die}` : `${signed(amount)} ${kind}`,
        source,
        damage !== 0 && `damage ${signed(damage)}`,
        ...(skillIds?.map((id) => byId(skills, id)?.name) ?? ['all skills']),
        always && 'always on',
      ),
    ),
  };
}

function cardRows({ attributes, skills, powers, spells, weapons, armour }: CardSheet): RowTexts {
  return {
    attributes: described(attributes, ({ value, code }) => `${value}${code}`),
    skills: described(skills, () => ''),
    powers: described(powers, ({ intensity, trumpId, use }) =>
      joined(String(intensity), kindredIn(attributes, trumpId)?.name, use !== 'action' && use),
    ),
    spells: described(spells, (spell) => joined(spell.art, ...SPELL_PARTS.map((part) => `${part} ${spell[part]}`))),
    weapons: described(weapons, ({ damage, ranged, skillId }) =>
      joined(signed(damage), ranged && 'ranged', byId(skills, skillId)?.name),
    ),
    armour: described(armour, ({ protection }) => signed(protection)),
  };
}

/** Each row of a sheet by its list, with all that it holds in a few words. */
export function rowTexts(sheet: Sheet): RowTexts {
  return {
    ...(sheet.game === 'dice' ? diceRows(sheet) : cardRows(sheet)),
    counters: described(sheet.counters, ({ value, max }) => (max > 0 ? `${value}/${max}` : String(value))),
    gear: described(sheet.gear, () => ''),
  };
}
