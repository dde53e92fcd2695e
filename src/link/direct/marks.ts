/**
 * The first character of each message in a pipe. A pipe costs two scans, so it outlasts the lines that use it: each
 * `call` stands for one connection to a relay.
 */
export const MARKS = {
  text: 'T',
  /** From a guest, who starts afresh. */
  call: 'C',
  /** From the host, who has come, gone or lost track of the call. The guest calls again. */
  ring: 'R',
  /** From either end. The host may give a refusal after it. */
  hangUp: 'H',
} as const;
