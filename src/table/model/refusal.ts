import * as v from 'valibot';

export const RefusalSchema = v.object({
  code: v.picklist(['invalid', 'forbidden', 'missing', 'rule', 'storage', 'link']),
  message: v.string(),
});
export type Refusal = v.InferOutput<typeof RefusalSchema>;

/** Thrown inside pure code, and turned into a `Refusal` at its edge. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export function refuse(code: Refusal['code'], message: string): never {
  throw new Refused({ code, message });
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
  return refuse('invalid', `${subject}${field} ${message}.`);
}
