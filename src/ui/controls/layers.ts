import { createStore } from 'zustand/vanilla';

/** The open dialogs, topmost last. All beneath the top one is inert, so messages must be drawn in that one. */
export class Layers {
  readonly state = createStore<{ open: string[] }>(() => ({ open: [] }));

  /** Gives the function that takes the layer away. */
  add(id: string): () => void {
    this.state.setState(({ open }) => ({ open: [...open, id] }));
    return () => this.state.setState(({ open }) => ({ open: open.filter((each) => each !== id) }));
  }
}
