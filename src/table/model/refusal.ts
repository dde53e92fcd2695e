import * as v from 'valibot';
import { REFUSALS, type Wording } from './refusal-kinds';

type Kind = keyof typeof REFUSALS;
type FactsOf<K extends Kind> = (typeof REFUSALS)[K] extends Wording<infer Facts> ? [facts: Facts] : [];

/** Why something was not done: a kind, beside its facts. `refusalText` gives it words. */
export type Refusal = { [K in Kind]: { kind: K } & (FactsOf<K> extends [infer Facts] ? Facts : unknown) }[Kind];

const wordingOf = (kind: Kind): string | Wording<unknown> => REFUSALS[kind];

export function refusalText(refusal: Refusal): string {
  const wording = wordingOf(refusal.kind);
  return typeof wording === 'string' ? wording : wording.text(refusal);
}

const Kinded = v.object({ kind: v.picklist(Object.keys(REFUSALS) as Kind[]) });

function isRefusal(given: unknown): boolean {
  if (!v.is(Kinded, given)) return false;
  const wording = wordingOf(given.kind);
  return typeof wording === 'string' || v.is(wording.facts, given);
}

/** A peer's refusal that cannot be worded is still a refusal, so its command is not left waiting. */
export const RefusalSchema = v.fallback(v.custom<Refusal>(isRefusal), { kind: 'unknown' });

/** Thrown inside pure code, and turned into a `Refusal` at its edge. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusalText(refusal));
    this.refusal = refusal;
  }
}

export function refuse<K extends Kind>(kind: K, ...[facts]: FactsOf<K>): never {
  throw new Refused(Object.assign({ kind }, facts) as Refusal);
}

/** For a fault that never leaves this device, such as one in a file or in typed text, and so needs no kind of its own. */
export function refuseLocally(message: string): never {
  return refuse('local', { message });
}

export function attempt<T>(work: () => T): T | { refusal: Refusal } {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}

function plainMessage(issue: v.BaseIssue<unknown>): string {
  if (issue.input === undefined) return 'is missing';
  const choices = issue.expected ?? '';
  return issue.kind === 'schema' && choices.length < 80 ? `must be ${choices}` : 'is not allowed';
}

/** Parses, or refuses with the field at fault, such as "skills 2 › rank must be a whole number from 1 to 100." */
export function parseOrRefuse<T>(schema: v.GenericSchema<unknown, T>, input: unknown, subject: string): T {
  const result = v.safeParse(schema, input, { abortEarly: true, message: plainMessage });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const field = path.map(({ key }) => (typeof key === 'number' ? ` ${key + 1}` : ` › ${String(key)}`)).join('');
  return refuse('invalid', { field: subject + field, rule: message });
}
