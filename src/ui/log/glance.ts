import { playGist } from '../../table/cards/log/entry-text';
import { standingText as contestStanding } from '../../table/dice/log/contest-text';
import { valueText } from '../../table/dice/log/entry-text';
import { type ContestEntry, ranking } from '../../table/dice/model/contest';
import { awaitsVerdict, type Entry } from '../../table/entry';
import { gistOf, outcomeOf } from '../../table/journal/entry-text';
import { blowText } from '../../table/log/fight-text';
import { capitalised, counted, isolated } from '../../table/log/phrases';
import { attackOf, type Blow, type CommonAttack } from '../../table/model/attack';
import { isResult } from '../../table/model/entry';
import { byId } from '../../table/model/ids';

const MOST_NAMED = 4;

/** An entry in the few words that each have a place in its line of the log. */
export interface Glance {
  /** What was done, or to whom. */
  what: string;
  /** Beside the dice or cards. */
  aside: string;
  outcome: string;
  /** Under the outcome. */
  figure: string;
}

function blowFigure(entry: Entry, { hit, left, id }: Blow): string {
  if (hit && left) return left.health && left.state !== 'down' ? `${left.health.value} left` : capitalised(left.state);
  if (entry.kind === 'play') return playGist(entry).value;
  if (entry.kind !== 'roll') return '';
  const defence = byId(entry.attack?.blows ?? [], id)?.defence;
  return defence ? `${entry.side.value} to ${defence.value}` : valueText(entry.side);
}

function attackGlance(entry: Entry, { weapon, blows }: CommonAttack): Glance {
  const [blow, another] = blows;
  const outcome = outcomeOf(entry) || 'Waiting';
  if (!blow || another)
    return {
      what: `→ ${counted(blows.length, 'target')}`,
      aside: `${isolated(weapon)} ${blows.slice(0, MOST_NAMED).map(blowText).join('; ')}${blows.length > MOST_NAMED ? '…' : ''}`,
      outcome,
      figure: `${blows.filter(({ hit }) => hit).length} of ${blows.length}`,
    };
  return {
    what: `→ ${isolated(blow.name)}`,
    aside: isolated(weapon),
    outcome: blow.damage === null ? outcome : outcome.replace('Hit', `Hit ${blow.damage}`),
    figure: blowFigure(entry, blow),
  };
}

function contestGlance(entry: ContestEntry): Glance {
  const ranked = ranking(entry.contestants);
  const values = ranked.slice(0, MOST_NAMED).map(({ name, side }) => `${isolated(name)}:\u00a0${side.value}`);
  return {
    what: gistOf(entry).what,
    aside: [...values, ...(ranked.length > MOST_NAMED ? [`${ranked.length - MOST_NAMED} more`] : [])].join(' · '),
    outcome: outcomeOf(entry) || 'Waiting',
    figure: contestStanding(entry),
  };
}

export function glanceOf(entry: Entry): Glance {
  const attack = attackOf(entry);
  if (attack) return attackGlance(entry, attack);
  if (entry.kind === 'contest') return contestGlance(entry);
  const { what, value } = gistOf(entry);
  const pending = awaitsVerdict(entry) ? 'Not judged' : isResult(entry) ? 'Waiting' : '';
  return { what, aside: '', outcome: outcomeOf(entry) || pending, figure: value };
}
