import { onDemand } from '../controls/on-demand';

/** The GM's pages. They bring the Markdown reader, which stays out of the first download. */
export const ScenePanel = onDemand(async () => (await import('./Scene')).Scene, { prefetch: true });
