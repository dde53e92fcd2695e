import type { Ending, MoveProgress } from '../../store/link/moving-out';

/** Both devices show the same sentence, so each names them by their parts. */
export const ENDINGS: Record<Ending, string> = {
  taken: 'Another device has already opened this link, and it works only once.',
  expired: 'This link has expired.',
  senderOlder: 'The device that has the table runs an older version of Saga Table. Update it there.',
  receiverOlder: 'The new device runs an older version of Saga Table. Update it there.',
  cancelled: 'The GM called the move off.',
  declined: 'The move was called off on the new device.',
  unsent: 'The device that has the table could not send it.',
  unstored: 'The new device could not store the table.',
  lost: 'The devices were out of touch for too long.',
};

export const WORK: Partial<Record<MoveProgress['step'], string>> = {
  packing: 'Packing the table',
  sending: 'Sending the table',
  storing: 'Storing the table',
};

/** A browser keeps each address's data apart, and installs nothing from plain http. It follows "the table". */
export const keptOnHttp = (address: string): string =>
  `will be kept under ${new URL(address).host}, on plain http. It then opens only at that address, while its server is in reach.`;
