import { create } from 'zustand';

/** The open dialogs, topmost last. All beneath the top one is inert, so messages must be drawn in that one. */
export const useLayers = create<{ open: string[] }>(() => ({ open: [] }));
