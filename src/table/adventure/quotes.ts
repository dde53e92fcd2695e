import * as v from 'valibot';

const Quoted = v.pipe(v.string(), v.parseJson(), v.string());

/** Quotes a name as JSON does, which YAML reads too. A backtick would spoil the first line of a fence. */
export function quotedIfNeeded(name: string): string {
  return /^\p{L}[\p{L}\d’'-]*(?: [\p{L}\d’'-]+)*$/u.test(name) ? name : JSON.stringify(name).replaceAll('`', '\\u0060');
}

export function unquoted(written: string): string {
  const text = written.trim();
  if (/^'.*'$/s.test(text)) return text.slice(1, -1).replaceAll("''", "'");
  return v.parse(v.fallback(Quoted, text), text);
}
