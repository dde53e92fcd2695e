import { onDemand } from '../controls/on-demand';

export const Invite = onDemand(async () => (await import('../link/InviteDialog')).InviteDialog);
