/** A connection that died under the page, as Safari's can. Opening the database again cures it. */
export function isLostConnection(error: unknown): boolean {
  return error instanceof DOMException && ['UnknownError', 'InvalidStateError', 'AbortError'].includes(error.name);
}
