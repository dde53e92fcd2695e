import type { Attachment } from '../../table/model/attachment';

interface AttachmentRequests {
  read: (id: string) => Promise<Attachment | null>;
  answered: (id: string, attachment: Attachment | null) => void;
  /** After a fresh start, which loses any answer that was on its way. */
  askAgain: () => void;
}

/** Asks for one attachment at a time, so that a roll never waits behind a queue of pictures. */
export function attachmentRequests(ask: (id: string) => void): AttachmentRequests {
  const waiting: { id: string; resolve: (attachment: Attachment | null) => void }[] = [];
  const askAgain = (): void => waiting[0] && ask(waiting[0].id);
  return {
    read: (id) =>
      new Promise((resolve) => {
        if (waiting.push({ id, resolve }) === 1) askAgain();
      }),
    answered(id, attachment) {
      if (waiting[0]?.id !== id) return;
      waiting.shift()?.resolve(attachment);
      askAgain();
    },
    askAgain,
  };
}
