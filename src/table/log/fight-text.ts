import { awaitsDefence, type Blow, type CommonAttack } from '../model/attack';
import type { ConditionKind } from '../model/condition';
import type { TableEvent } from '../model/event';
import { type Encounter, presentFoes } from '../model/fight';
import type { Standing } from '../model/health';
import { byId } from '../model/ids';
import { nameOf } from '../model/names';
import type { MemberSummary } from '../model/roster';
import { counted, type Gist, isolated, listed, shownName } from './phrases';

/** "7 of 10", or for an NPC in a player's eyes "hurt". */
export function standingText({ health, state }: Standing): string {
  return health && state !== 'down' ? `${health.value} of ${health.max}` : state;
}

export function leftText(left: Standing): string {
  return left.health && left.state !== 'down' ? `${standingText(left)} left` : left.state;
}

/** "3 damage, 5 of 14 left". */
function harmText({ damage, left }: Blow): string {
  return [damage !== null && `${damage} damage`, left && leftText(left)].filter(Boolean).join(', ');
}

export function blowText(blow: Blow): string {
  if (blow.unanswered) return `was never answered by ${isolated(blow.name)}`;
  if (blow.hit === null) return `${isolated(blow.name)} has yet to defend`;
  return blow.hit ? `hits ${isolated(blow.name)}: ${harmText(blow)}` : `misses ${isolated(blow.name)}`;
}

export function weaponText(weapon: string | undefined): string {
  return weapon === undefined || weapon === '' ? 'Attack' : isolated(weapon);
}

/** "Sabre → Goblin 2". */
export function attackTitle(weapon: string | undefined, targets: readonly { name: string }[]): string {
  const whom = targets.length > 2 ? counted(targets.length, 'target') : targets.map(shownName).join(', ');
  return `${weaponText(weapon)} → ${whom}`;
}

export function attackGist({ weapon, blows }: CommonAttack): Gist {
  const [first, second] = blows;
  const what = `${weaponText(weapon)} against ${first && !second ? isolated(first.name) : counted(blows.length, 'target')}`;
  if (second) return { what, value: blows.map(blowText).join('; ') };
  return { what, value: first && awaitsDefence(first) ? 'waiting for the defence' : first?.hit ? harmText(first) : '' };
}

/** The last step of a blow's working. */
export function blowStep(blow: Blow): string {
  return `${blow.ruled ? 'As the GM rules, it' : 'It'} ${blowText(blow)}`;
}

export function conditionText({ name, rounds }: ConditionKind): string {
  return rounds === null ? nameOf({ name }) : `${shownName({ name })} · ${counted(rounds, 'round')}`;
}

export function summaryText({ rounds, fighters }: Extract<TableEvent, { type: 'fightEnded' }>): string {
  const down = fighters.filter(({ state }) => state === 'down').map(({ name }) => name);
  const standing = fighters
    .filter(({ state }) => state !== 'down')
    .map((each) => `${isolated(each.name)} (${standingText(each)})`);
  return [
    `The fight ends in round ${rounds}`,
    down.length > 0 && `Down: ${listed(down)}`,
    standing.length > 0 && `Standing: ${standing.join(', ')}`,
  ]
    .filter(Boolean)
    .join('. ');
}

/** As in "Bridge Troll, Goblin × 3". */
export function foesText(encounter: Pick<Encounter, 'foes'>, roster: readonly MemberSummary[]): string {
  const foes = presentFoes(encounter, roster).map(
    ({ id, count }) => `${shownName(byId(roster, id) ?? { name: '' })}${count > 1 ? ` × ${count}` : ''}`,
  );
  return foes.join(', ') || 'No NPCs';
}
