import type { EntryOf } from '../../commands/change';
import { attackOf } from '../../model/attack';
import { refuse } from '../../model/refusal';
import { unknownAmong } from '../../model/roster';
import type { PlayEntry } from '../model/entry';
import type { CardChange, CardShapes } from './definition';

export function asJudgeable(entry: EntryOf<CardShapes>): PlayEntry {
  if (attackOf(entry)) refuse('rule', 'An attack is settled. Change its damage, or take it back.');
  return entry.kind === 'play' && entry.total !== null
    ? entry
    : refuse('rule', 'That action was automatic, so there is no total to judge.');
}

/** Notes which of a play's opponents are NPCs that players do not know. */
export function nameOpponents({ table }: CardChange, entry: PlayEntry): void {
  entry.unnamed = unknownAmong(table.roster, entry.opponent?.characterIds);
}
