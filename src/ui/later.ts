import { loader } from './controls/on-demand';

/** All that a sheet can be tapped without. It loads once the first screen is up. */
export const loadLater = loader(() => import('./rest'));

/** socket.io and both ends of a link. It loads when someone invites or joins. */
export const loadLink = loader(() => import('./link/link'));
