import { sum } from '../../../rules/chance';
import type { Sides, TestKind } from '../../../rules/dice/die';
import { buildPool, OPENING_PENALTY } from '../../../rules/dice/pool';
import { fighterFor } from '../../model/fight';
import { byId } from '../../model/ids';
import { clamp, LIMITS } from '../../model/limits';
import { nameOf } from '../../model/names';
import { refuse, Refused } from '../../model/refusal';
import type { Situation } from '../../plans/aiming';
import type { SeenFighter } from '../../views/fight';
import type { Opponent } from '../model/action';
import { usualAnswer } from '../model/arms';
import { attributeFor, type Choice, limitPassed, modifiersFor, plainChoice, type Setup, skillOf } from '../model/setup';
import type { DiceSheet, Modifier } from '../model/sheet';
import type { DiceTable } from '../model/table';

/** What a dice plan reads of a table. */
export type DiceSituation = Situation & Pick<DiceTable, 'chainRaises' | 'openings' | 'damageRule'>;

/** Net modifiers stop at their limits, so that no pile of conditions makes a roll impossible. */
function limited(test: Setup['test']): Setup['test'] {
  const room = Math.max(0, LIMITS.pool - test.rank - test.staticDice.length);
  const inherent = clamp(test.inherent, -LIMITS.pool - LIMITS.soft, room);
  const { soft, overflow } = buildPool({ ...test, inherent });
  return { ...test, inherent, soft: clamp(soft, -LIMITS.soft, LIMITS.soft) + overflow };
}

function checked(setup: Setup): Setup {
  const fault = limitPassed(setup.test);
  if (fault) throw new Refused(fault);
  return setup;
}

/** Steps 1 to 4 of a test, with the conditions and the Opening of the fighter who makes it. */
export function setUp(
  sheet: DiceSheet,
  choice: Choice,
  table: DiceSituation,
  fighter: SeenFighter | undefined = fighterFor(table.fight, sheet.id),
): Setup {
  const skill = skillOf(sheet, choice.skillId) ?? refuse('skillGone', { name: nameOf(sheet) });
  const attribute = attributeFor(sheet, choice) ?? refuse('needsAttribute', { name: nameOf(sheet) });
  const active = modifiersFor(sheet, skill.id).filter(({ id, always }) => always || choice.toggles.includes(id));
  const ofKind = (kind: Modifier['kind']): Modifier[] => active.filter((modifier) => modifier.kind === kind);
  const conditions = fighter?.conditions.filter(({ modifier }) => modifier !== 0) ?? [];
  const net = (kind: Modifier['kind']): number =>
    sum(ofKind(kind).map(({ amount }) => amount)) +
    sum(conditions.map((each) => (each.kind === kind ? each.modifier : 0)));
  const { inherent, soft, staticDice } = choice;
  const exposed = skill.defense && table.openings.includes(fighter?.id ?? sheet.id);

  return checked({
    characterId: sheet.id,
    name: nameOf(fighter ?? sheet),
    npc: byId(table.roster, sheet.id)?.npc ?? false,
    skill: nameOf(skill),
    attribute: nameOf(attribute),
    overruled: null,
    modifiers: [...[...active, ...conditions].map(nameOf), ...(exposed ? ['Opening'] : [])],
    oneOff: inherent || soft || staticDice.length > 0 ? { inherent, soft, staticDice } : null,
    defense: skill.defense,
    test: limited({
      kind: choice.kind,
      die: attribute.die,
      rank: skill.rank,
      inherent: net('inherent') + inherent,
      soft: net('soft') + soft + (exposed ? OPENING_PENALTY : 0),
      staticDice: [...ofKind('static').flatMap(({ amount, die }) => Array<Sides>(amount).fill(die)), ...staticDice],
      chainRaises: table.chainRaises,
    }),
  });
}

/** A pool that has no sheet behind it. */
export function setUpDice(
  name: string,
  dice: readonly Sides[],
  kind: TestKind,
  { chainRaises }: Pick<DiceSituation, 'chainRaises'>,
): Setup {
  const die = dice[0] ?? refuse('emptyPool');
  const staticDice = dice.filter((sides) => sides !== die);
  const test = { kind, die, rank: dice.length - staticDice.length, inherent: 0, soft: 0, staticDice, chainRaises };
  return checked({
    characterId: null,
    name,
    npc: true,
    skill: '',
    attribute: '',
    overruled: null,
    modifiers: [],
    oneOff: null,
    defense: false,
    test,
  });
}

/** The pool that answers a test. */
export function setUpOpponent(
  opponent: Opponent,
  sheet: DiceSheet | null,
  kind: TestKind,
  table: DiceSituation,
): Setup {
  return sheet
    ? setUp(sheet, { ...(opponent.choice ?? plainChoice(usualAnswer(sheet)?.id ?? '')), kind }, table)
    : setUpDice('', opponent.dice, kind, table);
}
