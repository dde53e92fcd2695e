/**
 * The first character of each message in a pipe. Making a pipe takes two QR scans, so it is reused: `call` and `hangUp`
 * do inside it what connecting and disconnecting do at a relay.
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
