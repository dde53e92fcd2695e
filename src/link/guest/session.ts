import type { GuestMessage } from '../protocol/messages';
import type { GuestChange, GuestData } from './guest-data';

/** What the parts of a guest's link share. */
export interface GuestSession {
  isOnline: () => boolean;
  send: (message: GuestMessage) => void;
  /** Asks the host for a fresh start. */
  restart: () => void;
  data: () => GuestData;
  /** Resolves to whether the change was stored. */
  update: (change: GuestChange) => Promise<boolean>;
  /** Tells the screen that the guest's sheet has changed. */
  showSheet: () => void;
}
