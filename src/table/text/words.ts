import { ARTS } from '../cards/model/spell';
import { MODIFIER_KINDS } from '../dice/model/sheet';
import { folded } from '../log/fold';
import { type Tier, TIERS } from '../model/tier';
import { inQuotes } from './mask';

const aliases = <K extends string>(groups: Record<K, string>): Map<string, K> =>
  new Map(Object.entries<string>(groups).flatMap(([key, words]) => words.split(',').map((word) => [word, key as K])));

/** Labels of a text. */
export const FIELDS = aliases({
  name: 'name,names,character,character name,npc,npc name,hero,creature,monster',
  concept: 'concept,role,class,occupation',
  notes: 'note,notes,description,background,comment,comments',
});

/** Labels that stay with their text in the notes. Those of a `row` speak of the row above, so its list goes on. */
export const ASIDES = aliases({
  character: 'calling,hindrance,hindrances,personality,demeanor,demeanour,nature',
  row: 'stunt,stunts,limit,limits',
  trump: 'trump,trump suit',
});

/** Labels of a list. */
export const LISTS = aliases({
  attributes: 'attributes,scores,ability scores,stats,statistics',
  skills: 'skill,skills',
  powers: 'power,powers,superpowers,super powers',
  spells: 'spell,spells',
  weapons: 'weapon,weapons,attack,attacks,arms',
  armour: 'armour,armor,shield,shields',
  modifiers: 'modifier,modifiers,advantages,specialties',
  counters: 'counter,counters',
  gear: 'gear,equipment,items,inventory,possessions',
});
export type RowList = NonNullable<ReturnType<typeof LISTS.get>>;

/** What one row of each list is called, on the line that describes it. */
export const ROW_NOUNS: Record<RowList, string> = {
  attributes: 'attribute',
  skills: 'skill',
  powers: 'power',
  spells: 'spell',
  weapons: 'weapon',
  armour: 'armour',
  modifiers: 'modifier',
  counters: 'counter',
  gear: 'gear',
};

/** Labels of a number. */
export const STATS = aliases({
  health: 'health,hp,hit points,hits,life',
  experience: 'experience,xp,exp',
  experienceSpent: 'experience spent,xp spent,spent experience,spent xp',
  edge: 'edge',
  hand: 'hand,hand size,handsize,hs',
  edgeAndHand: 'edge hand,edge hand size',
  handAndHealth: 'hand health,hand size health',
  damage: 'dmg,dam,damage',
  defence: 'def,defense,defence,armour,armor',
  sorcery: 'sorcery points',
  mysticism: 'mysticism points,mystic points',
});

/** The attributes of every deck, by id. */
export const SCORES = aliases({
  physique: 'physique,ph,phy,phys',
  coordination: 'coordination,co ordination,co,coo,coord',
  intellect: 'intellect,in,int,intelligence',
  essence: 'essence,es,ess',
  strength: 'strength,st,str',
  agility: 'agility,ag,agi,agl',
  willpower: 'willpower,will power,wi,wil,will,wp',
  dexterity: 'dexterity,dx,de,dex',
  endurance: 'endurance,en,end',
  reason: 'reason,re,rea,rsn',
  perception: 'perception,pe,per,perc',
  spirit: 'spirit,sp,spi,spr',
  presence: 'presence,pr,pre,pres',
});

/** What brackets can say of a row. */
export const HINTS = aliases<string>({
  close: 'close,melee,close attack',
  ranged: 'ranged,missile,thrown,ranged attack',
  action: 'action',
  armour: 'armour,armor',
  defense: 'defense,defence,def',
  noDefense: 'no defense',
  none: 'none,no trump,no attribute,no skills',
  all: 'all,all skills',
  always: 'always,always on',
  optional: 'optional',
  ...Object.fromEntries(
    [...ARTS, ...MODIFIER_KINDS, 'race', 'advantage', 'specialty', 'weapon', 'health'].map((word) => [word, word]),
  ),
});

export const SOUNDS_RANGED = /bow\b|sling|pistol|rifle|gun\b|musket|javelin|dart|throw/i;
/** A name's last noun says what it is, so `Armor Piercing Claws` and `Leather whip` are weapons. */
export const SOUNDS_ARMOUR =
  /(?:armou?r|shield|mail|jerkin|helm(?:et)?|buckler|plat(?:e|ing)|leathers?|cuirass|hauberk|gambeson|\b(?:hide|skin|vest|suit))(?: of .*)?$/i;
export const SOUNDS_DEFENSE = /dodge|parry|block|evade|defen[cs]e/i;
export const SOUNDS_MARTIAL = /sword|spear|axe|bow\b|club|dagger|knife|mace|bite|claw|brawl|fight/i;

/** What comes before a number that is no rank or intensity. */
const SOUNDS_PLAIN =
  /(?:^| )(?:age|aged|born|year|issue|level|height|weight|page|count|qty|id|no|gold|at|of|is|was|has|for|by|to)$/i;
/** Outside a Skills list, a larger number is more likely an age or a price than a rank. */
export const LIKELY_RANK = 12;

/** Whether a name that stands under no list's label could be a row's, and is not the start of a sentence. */
export const couldBeRow = (name: string): boolean => name.split(' ').length <= 3 && !SOUNDS_PLAIN.test(name);

/** A label as it is looked up. One in quotes is never a word of ours. */
export function keyOf(label: string): string {
  return label.startsWith('"')
    ? label
    : folded(label)
        .replace(/[\s.:_/-]+/g, ' ')
        .trim();
}

/** The tier that `boss` or `Tier: boss` names. */
export function tierNamed(text: string): Tier | undefined {
  const key = keyOf(text);
  return TIERS.find((tier) => key === tier || key === `tier ${tier}`);
}

export function isReserved(name: string): boolean {
  const key = keyOf(name);
  return [FIELDS, ASIDES, LISTS, STATS, HINTS].some((words) => words.has(key)) || tierNamed(name) !== undefined;
}

/** The row that a word names: by its name, or by its place, as `#2`. */
export function rowNamed<R extends { name: string }>(rows: readonly R[], word: string): R | undefined {
  if (/^#\d+$/.test(word)) return rows[Number(word.slice(1)) - 1];
  const [exact, key] = [inQuotes(word), keyOf(word)];
  return rows.find(({ name }) => name === (exact ?? word)) ?? rows.find(({ name }) => key && keyOf(name) === key);
}

/** The same, or else the only row whose name starts with the word. */
export function rowMeant<R extends { name: string }>(
  rows: readonly R[],
  word: string,
  shortest: number,
): R | undefined {
  const key = keyOf(word);
  const [only, another] = key.length < shortest ? [] : rows.filter(({ name }) => keyOf(name).startsWith(key));
  return rowNamed(rows, word) ?? (another ? undefined : only);
}
