import { deferred } from '../controls/deferred';

export const CARD_TOOLS = deferred(() => import('./tools'));
