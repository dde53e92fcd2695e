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
      return `defend against ${reply.attacker}`;
    case 'answer':
      return `answer ${reply.name}’s ${reply.skill}`;
    case 'contest':
      return `roll ${reply.skill} ${reply.forOrder ? 'for order' : 'in the contest'}`;
  }
}

/** An opponent with no sheet has no name, and a group is not named, which would tell players who its best is. */
export function opponentName({ name, count = 1 }: { name: string; count?: number }): string {
  return count > 1 ? counted(count, 'opponent') : name || 'Opponent';
}
