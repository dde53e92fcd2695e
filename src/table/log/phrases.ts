import type { CommonAction } from '../model/action';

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

/** What an action that answers another is asked to do. */
export function answerText({ name, skill, contest }: NonNullable<CommonAction['answers']>): string {
  return contest ? `roll ${skill} ${contest.placesId ? 'for order' : 'in the contest'}` : `answer ${name}’s ${skill}`;
}
