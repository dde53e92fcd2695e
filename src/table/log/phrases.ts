import { nameOf } from '../model/names';
import type { Reply } from '../model/purpose';

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The parts of an entry's one line, apart from who did it and how it came out. */
export interface Gist {
  what: string;
  value: string;
}

/** Never says 0% or 100% of what is merely unlikely or likely. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return '<1%';
  return rounded === 100 && chance < 1 ? '>99%' : `${rounded}%`;
}

/** What a reply is asked to do. */
export function replyText(reply: Reply): string {
  switch (reply.kind) {
    case 'defence':
      return `defend against ${isolated(reply.attacker)}`;
    case 'answer':
      return `answer ${isolated(reply.name)}’s ${isolated(reply.skill)}`;
    case 'contest':
      return `roll ${isolated(reply.skill)} ${reply.forOrder ? 'for order' : 'in the contest'}`;
  }
}

/** An opponent with no sheet has no name, and a group is not named, which would tell players who its best is. */
export function opponentName({ name, count = 1 }: { name: string; count?: number }): string {
  return count > 1 ? counted(count, 'opponent') : isolated(name) || 'Opponent';
}

/** Hebrew, Arabic and the other scripts that run right to left, and the marks that turn text that way. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A user's text, for setting in a line. Text that runs right to left would change places with the names and numbers
 * beside it, so it goes between Unicode's isolate marks. The result is only for showing, never for storing.
 */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? text.replace(/.+/g, '\u2068$&\u2069') : text;
}

export function withoutIsolates(text: string): string {
  return text.replace(/[\u2068\u2069]/g, '');
}

export function shownName(named: { name: string }): string {
  return isolated(nameOf(named));
}

/** The parts that are not empty, each isolated, in one line. */
export function listed(parts: readonly (string | false | null | undefined)[], separator: string = ', '): string {
  return parts.flatMap((part) => (part ? isolated(part) : [])).join(separator);
}
