import type { Connection } from '../../table/connection';
import type { LogPage, LogQuery } from '../../table/log-query';
import type { HostBody } from '../protocol/messages';
import { attachmentReads } from './attachment-reads';
import type { GuestSession } from './session';

/** What a guest asks the host for, and waits on. */
interface Reads extends Pick<Connection, 'readAttachment' | 'readSkills'> {
  /** Null if the guest is cut off before the page arrives. */
  readPage: (query: LogQuery) => Promise<LogPage | null>;
  answered: (answer: Extract<HostBody, { type: 'piece' | 'skills' | 'page' }>) => void;
  /** Call when answers may have been lost. Attachments resume, and the other reads give up. */
  reset: () => void;
}

/** Keeps a guest that reads the whole log for a journal within the relay's rate. */
const PAGE_PAUSE_MS = 25;

export function hostReads(session: GuestSession, newId: () => string): Reads {
  const pages = new Map<string, (page: LogPage | null) => void>();
  const skills: ((names: string[]) => void)[] = [];
  const attachments = attachmentReads(session);

  const giveSkills = (names: string[]): void => skills.splice(0).forEach((resolve) => resolve(names));

  return {
    readAttachment: attachments.read,
    readSkills() {
      if (!session.isOnline()) return Promise.resolve([]);
      session.send({ type: 'readSkills' });
      return new Promise((resolve) => skills.push(resolve));
    },
    async readPage(query) {
      if (query.before !== null) await new Promise((resolve) => setTimeout(resolve, PAGE_PAUSE_MS));
      if (!session.isOnline()) return null;
      const id = newId();
      session.send({ type: 'readLog', id, query });
      return new Promise<LogPage | null>((resolve) => pages.set(id, resolve)).finally(() => pages.delete(id));
    },
    answered(answer) {
      if (answer.type === 'skills') giveSkills(answer.names);
      else if (answer.type === 'page') pages.get(answer.id)?.(answer.page);
      else attachments.answered(answer);
    },
    reset() {
      pages.forEach((resolve) => resolve(null));
      giveSkills([]);
      attachments.resume();
    },
  };
}
