import type { Entry } from './entry';
import type { Command } from './intent';
import type { LogPage, LogQuery } from './log-query';
import type { Attachment } from './model/attachment';
import type { Refusal } from './model/refusal';
import type { Seat } from './model/seat';
import type { Sheet } from './sheet';
import type { View } from './view';

export interface Update {
  view: View;
  /** The sheets and entries that were added or replaced, in the seat's form. */
  sheets: Sheet[];
  entries: Entry[];
  /** True on the first update and after a gap: any sheet or entry read before may be out of date. */
  fresh: boolean;
}

/** One seat's line to a table, whether the table is on this device or the GM's. */
export interface Connection {
  /** Resolves to null once the command is saved. */
  send: (command: Command) => Promise<Refusal | null>;
  /** Returns a function that ends the subscription. A guest's listener may give a promise, which the GM's page waits for. */
  subscribe: (listener: (update: Update) => unknown) => () => void;
  readSheet: (characterId: string) => Promise<Sheet | null>;
  /** Null unless the seat's view names it. A guest who is cut off waits for it. */
  readAttachment: (id: string) => Promise<Attachment | null>;
  /** The names of the skills in use that the seat may know of. */
  readSkills: () => Promise<string[]>;
  readLog: (query: LogQuery) => Promise<LogPage>;
}

/** The table's authority, to which any seat can connect. */
export interface Authority {
  /** With a `sender`, a command that is sent again under the same id is applied only once. */
  connect: (seat: Seat, sender?: string) => Connection;
}
