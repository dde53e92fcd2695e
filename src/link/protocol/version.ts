import * as v from 'valibot';

/** Raise this with any change to a message, or to a view, sheet, entry or intent inside one. */
export const PROTOCOL = 4;

/** What a hello and each of the host's messages hold in every version, so that any two can tell that they differ. */
export const VersionStamp = v.object({ stream: v.string(), protocol: v.number() });
export type VersionStamp = v.InferOutput<typeof VersionStamp>;

export const HelloOfAnyVersion = v.object({
  type: v.literal('hello'),
  ...VersionStamp.entries,
  token: v.optional(v.string()),
});

/** Who has to reload: the guest, or the GM. */
export type VersionStanding = 'outdated' | 'hostOutdated';
