import { onDemand } from '../controls/on-demand';

export const Maker = onDemand(async () => (await import('./MakerDialog')).MakerDialog, { prefetch: true });
