import type { Connection } from '../../table/connection';
import type { LogPage, LogQuery } from '../../table/log-query';
import type { Attachment } from '../../table/model/attachment';
import type { HostBody } from '../protocol/messages';
import type { GuestSession } from './session';

/** What a guest asks the host for, and waits on. */
interface Reads extends Pick<Connection, 'readAttachment' | 'readSkills'> {
  /** Null if the guest is cut off before the page arrives. */
  readPage: (query: LogQuery) => Promise<LogPage | null>;
  answered: (answer: Extract<HostBody, { type: 'attachment' | 'skills' | 'page' }>) => void;
  /** Call when answers may have been lost. Attachments are asked for again, and the other reads give up. */
  reset: () => void;
}

/** Keeps a guest that reads the whole log for a journal within the relay's rate. */
const PAGE_PAUSE_MS = 25;

export function hostReads(session: GuestSession, newId: () => string): Reads {
  const pages = new Map<string, (page: LogPage | null) => void>();
  const skills: ((names: string[]) => void)[] = [];
  const attachments: { id: string; resolve: (attachment: Attachment | null) => void }[] = [];

  const giveSkills = (names: string[]): void => skills.splice(0).forEach((resolve) => resolve(names));

  /** One at a time, so that a roll never waits behind a queue of pictures. */
  function askForAttachment(): void {
    if (attachments[0] && session.isOnline()) session.send({ type: 'readAttachment', id: attachments[0].id });
  }

  return {
    readAttachment: (id) =>
      new Promise((resolve) => {
        if (attachments.push({ id, resolve }) === 1) askForAttachment();
      }),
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
      else if (answer.id === attachments[0]?.id) {
        attachments.shift()?.resolve(answer.attachment);
        askForAttachment();
      }
    },
    reset() {
      pages.forEach((resolve) => resolve(null));
      giveSkills([]);
      askForAttachment();
    },
  };
}
