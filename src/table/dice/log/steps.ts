import { type Die, standingFace } from '../../../rules/dice/die';
import { buildPool } from '../../../rules/dice/pool';
import { blowStep } from '../../log/fight-text';
import { counted, isolated, listed, opponentName, signed } from '../../log/phrases';
import type { DiceAttack, RollEntry, Side } from '../model/entry';
import { valueText } from './entry-text';
import { diceNotation, poolText, testName } from './notation';

const faceText = (die: Die, face: number | undefined): string => `d${die.sides}: ${face ?? ''}`;

function oneOffText({ inherent, soft, staticDice }: NonNullable<Side['oneOff']>): string {
  const parts = [inherent && `inherent ${signed(inherent)}`, soft && `soft ${signed(soft)}`, diceNotation(staticDice)];
  return `One-off: ${parts.filter(Boolean).join(', ')}`;
}

function poolSteps(side: Side): string[] {
  const { test, skill, attribute, overruled, modifiers } = side;
  const { skillDice, overflow } = buildPool(test);
  return [
    skill &&
      attribute &&
      `${isolated(skill)} ${test.rank} with ${isolated(attribute)} d${test.die}${overruled === null ? '' : `, overruled from ${isolated(overruled)}`}`,
    modifiers.length > 0 ? `Modifiers: ${listed(modifiers)}` : '',
    side.oneOff ? oneOffText(side.oneOff) : '',
    test.inherent === 0
      ? ''
      : `Inherent ${signed(test.inherent)}: ${counted(skillDice, 'die', 'dice')}${overflow > 0 ? ` and soft ${signed(-overflow)}` : ''}`,
    test.staticDice.length > 0 ? `Static: ${diceNotation(test.staticDice)}` : '',
    `${test.kind === 'excellency' ? 'Excellency pool' : 'Pool'}: ${poolText(side)}`,
  ];
}

function throwSteps({ dice, passes, real, test }: Side): string[] {
  if (dice.length === 0) return ['Real dice, value typed in'];
  const raises = dice.filter(({ origin }) => origin === 'raise');
  const rerolls = passes.map((pass, passIndex) => {
    const changes = pass.flatMap((index) => {
      const die = dice[index];
      const earlier = passes.slice(0, passIndex).filter((each) => each.includes(index)).length;
      return die ? `${faceText(die, die.faces[earlier])} → ${die.faces[earlier + 1] ?? ''}` : [];
    });
    return `Soft ${buildPool(test).soft < 0 ? 'penalty' : 'bonus'} rerolls ${changes.join(', ')}`;
  });
  return [
    `${real ? 'Real dice show' : 'Rolled'} ${dice.flatMap(({ origin, faces }) => (origin === 'raise' ? [] : (faces[0] ?? []))).join(', ')}`,
    ...rerolls,
    raises.length > 0 ? `Raises add ${raises.map((die) => faceText(die, standingFace(die))).join(', ')}` : '',
  ];
}

export function sideSteps(side: Side): string[] {
  return [...poolSteps(side), ...throwSteps(side), `Value: ${valueText(side)}`].filter(Boolean);
}

function blowSteps(side: Side, { blows, bonus, damageRule }: DiceAttack): string[] {
  return blows.flatMap((blow) => {
    const { defence, hit } = blow;
    const name = isolated(blow.name);
    if (hit === null) return blow.unanswered ? blowStep(blow) : `Waiting for ${name} to defend`;
    const margin = side.value - (defence?.value ?? 0);
    const sums = {
      margin: `margin ${margin}, weapon ${signed(bonus ?? 0)}`,
      fixed: 'fixed by the weapon',
      none: 'none at this table',
    };
    return [
      ...(defence ? [`${name} defends`, ...sideSteps(defence)] : [`${name} rolls no defence`]),
      ...(hit && margin > 0 && bonus !== null ? [`Damage: ${sums[damageRule]}`] : []),
      blowStep(blow),
    ];
  });
}

export function rollSteps({ side, attack, answer, opponent, difficulty, outcome, struckAnswers }: RollEntry): string[] {
  const struck = struckAnswers.map(
    (each) => `Taken back: the answer of ${opponentName(each)}, ${isolated(testName(each))}, ${valueText(each)}`,
  );
  const steps = [...sideSteps(side), ...struck];
  if (attack) return [...steps, ...blowSteps(side, attack)];
  if (answer) return [...steps, `${opponentName(answer)} answers`, ...sideSteps(answer)];
  if (opponent !== null) return [...steps, `Waiting for ${opponentName(opponent)} to answer`];
  return difficulty === null
    ? steps
    : [...steps, `${side.value} ${outcome === 'success' ? 'meets' : 'misses'} difficulty ${difficulty}`];
}
