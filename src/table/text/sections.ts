import { type CardSheet, kindredIn, scoreOf } from '../cards/model/sheet';
import { ARTS, SPELL_PARTS, spellPoints } from '../cards/model/spell';
import { startsOn } from '../dice/model/arms';
import type { DiceSheet, Modifier } from '../dice/model/sheet';
import { byId } from '../model/ids';
import type { Counter } from '../model/sheet';
import type { Sheet } from '../sheet';
import type { CardTableLike } from './card-scores';
import { usualUse } from './card-sheet';
import { SOUNDS_DEFENSE, SOUNDS_RANGED } from './words';

/** A list on a sheet, as the words of a stat block. */
export interface Section {
  label: string;
  items: string[];
}

interface Named {
  id: string;
  name: string;
}

type Scored = Pick<CardTableLike, 'attributes'>;

/** How names are written: as they are for a person, or so that they read back the same. */
export interface Spelling {
  name: (name: string) => string;
  /** A row that something refers to. */
  reference: (rows: readonly Named[], row: Named) => string;
  /** A row that no other may be mistaken for. */
  attribute: (rows: readonly Named[], row: Named) => string;
}

const withSign = (number: number): string => (number < 0 ? String(number) : `+${number}`);

function row(head: string, ...hints: (string | false | undefined)[]): string {
  const said = hints.filter(Boolean);
  return said.length > 0 ? `${head} (${said.join(', ')})` : head;
}

function referTo(spelling: Spelling, rows: readonly Named[], id: string | null | undefined): string | undefined {
  const found = byId(rows, id);
  return found && spelling.reference(rows, found);
}

function cardSections({ attributes }: Scored, sheet: CardSheet, spelling: Spelling): Record<string, string[]> {
  const { name: spell } = spelling;
  const score = (attribute: Named): string =>
    `${spelling.reference(attributes, attribute)} ${scoreOf(sheet, attribute.id)}${byId(sheet.attributes, attribute.id)?.code ?? ''}`;
  return {
    Scores: attributes.map(score),
    Hand: [`Edge ${sheet.edge}`, `Hand size ${sheet.handSize}`],
    Skills: sheet.skills.map(({ name }) => spell(name)),
    Powers: sheet.powers.map(({ name, intensity, trumpId, use }) => {
      const trump = referTo(spelling, attributes, kindredIn(attributes, trumpId)?.id);
      return row(
        `${spell(name)} ${intensity}`,
        trump ?? (use !== 'armour' && 'no trump'),
        (use !== 'action' || usualUse(name) !== use) && use,
      );
    }),
    Spells: sheet.spells.map((each) =>
      row(spell(each.name), each.art, ...SPELL_PARTS.map((part) => `${part} ${each[part]}`)),
    ),
    Weapons: sheet.weapons.map(({ name, damage, ranged, skillId }) =>
      row(
        `${spell(name)} ${withSign(damage)}`,
        ranged ? 'ranged' : SOUNDS_RANGED.test(name) && 'close',
        referTo(spelling, sheet.skills, skillId),
      ),
    ),
    Armour: sheet.armour.map(({ name, protection }) => `${spell(name)} ${withSign(protection)}`),
  };
}

function modifierText({ skills, modifiers }: DiceSheet, modifier: Modifier, spelling: Spelling): string {
  const { name, source, kind, amount, die, skillIds, always, damage } = modifier;
  const held = (ids: string[] | null): string[] | null => ids && ids.filter((id) => byId(skills, id));
  const before = modifiers
    .slice(0, modifiers.indexOf(modifier))
    .map((each) => ({ ...each, skillIds: held(each.skillIds) }));
  const on = skillIds
    ? skillIds.flatMap((id) => referTo(spelling, skills, id) ?? []).join(' and ') || 'no skills'
    : 'all skills';
  return row(
    `${spelling.name(name)} ${withSign(amount)}${kind === 'static' ? `d${die}` : ` ${kind}`} on ${on}`,
    source,
    (always !== startsOn({ source, skillIds: held(skillIds) }, before) || (source === 'weapon' && !always)) &&
      (always ? 'always' : 'optional'),
    damage !== 0 && `damage ${withSign(damage)}`,
    kind !== 'static' && die !== 6 && `d${die}`,
  );
}

function diceSections(sheet: DiceSheet, spelling: Spelling): Record<string, string[]> {
  const { attributes } = sheet;
  return {
    Attributes: attributes.map((each) => `${spelling.attribute(attributes, each)} d${each.die}`),
    Skills: sheet.skills.map(({ name, rank, attributeId, defense }) =>
      row(
        `${spelling.name(name)} ${rank}`,
        referTo(spelling, attributes, attributeId) ?? 'no attribute',
        defense ? 'defense' : SOUNDS_DEFENSE.test(name) && 'no defense',
      ),
    ),
    Modifiers: sheet.modifiers.map((modifier) => modifierText(sheet, modifier, spelling)),
  };
}

function counterText({ id, name, value, max }: Counter, health: boolean, spelling: Spelling): string {
  const art = ARTS.find((each) => each === id);
  const amount = max > 0 ? `${value}/${max}` : String(value);
  const usual = art
    ? !health && max > 0 && name === spellPoints(art, 0).name
    : health
      ? max > 0 && name === 'Health'
      : name === 'Experience';
  return usual ? `${name} ${amount}` : row(`${spelling.name(name)} ${amount}`, health && 'health', art);
}

/** Every list of a sheet, empty ones too. */
export function sectionsOf(
  table: { game: 'dice' } | ({ game: 'cards' } & Scored),
  sheet: Sheet,
  spelling: Spelling,
): Section[] {
  const own =
    sheet.game === 'dice'
      ? diceSections(sheet, spelling)
      : table.game === 'cards' && cardSections(table, sheet, spelling);
  return Object.entries({
    ...own,
    Counters: [
      ...sheet.counters.map((counter) => counterText(counter, counter.id === sheet.healthId, spelling)),
      ...(sheet.spent === undefined ? [] : [`Experience spent ${sheet.spent}`]),
    ],
    Gear: sheet.gear.map(({ name }) => spelling.name(name)),
  }).map(([label, items]) => ({ label, items }));
}
