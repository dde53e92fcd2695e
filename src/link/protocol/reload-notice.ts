/** A count for each face of each die. */
const NO_FACES = Array<number>(42).fill(0);

/**
 * The only words of the host's that a guest of the first protocol shows are a table's and a refusal's, and a refusal
 * costs it a waiting edit. So it is sent an empty table, named with what to do. The shared screen's seat has no
 * controls, and leaves the guest's sheet and outbox alone. This is a view of format 1, whatever views have become.
 */
export const RELOAD_NOTICE = {
  type: 'update',
  view: {
    game: 'dice',
    id: 'reload-notice',
    name: 'Reload this page to update',
    seat: { role: 'screen' },
    roster: [],
    gm: null,
    chainRaises: true,
    openings: [],
    actions: [],
    tallies: { app: NO_FACES, real: NO_FACES },
  },
  entries: [],
  free: [],
  fresh: true,
} as const;
