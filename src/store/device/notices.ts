import { createStore } from 'zustand/vanilla';
import { Refused } from '../../table/model/refusal';
import { STORAGE_FAULTS, type StorageFault } from '../../table/model/storage-faults';
import { Store } from '../stores';

interface Toast {
  text: string;
  refusal: boolean;
  undo?: () => unknown;
  /** Its Undo is for a step of the table, which the menu also offers. */
  step?: boolean;
}

interface NoticeState {
  toast: Toast | null;
  /** A fault of storage. It stays on screen until dismissed. */
  fault: string | null;
}

export class Notices extends Store {
  readonly state = createStore<NoticeState>(() => ({ toast: null, fault: null }));
  #unreadableSeen = false;

  showFault(fault: StorageFault | null): void {
    // Every read meets an unreadable record again; once is enough to say so.
    if (fault === 'unreadable' && this.#unreadableSeen) return;
    this.#unreadableSeen ||= fault === 'unreadable';
    this.state.setState({ fault: fault && STORAGE_FAULTS[fault] });
  }

  tell(text: string, undo?: () => unknown): void {
    this.state.setState({ toast: { text, refusal: false, undo } });
  }

  tellOfStep(text: string, undo: () => unknown): void {
    this.state.setState({ toast: { text, refusal: false, undo, step: true } });
  }

  complain(text: string): void {
    this.state.setState({ toast: { text, refusal: true } });
  }

  dismissToast(): void {
    this.state.setState({ toast: null });
  }

  /** An offer to undo a step is stale once play has moved on. Any other stays, since it is the only way back. */
  withdrawUndo(): void {
    if (this.state.getState().toast?.step) this.dismissToast();
  }

  /** Takes down this message, now that it is no longer true. */
  withdraw(text: string): void {
    if (this.state.getState().toast?.text === text) this.dismissToast();
  }

  /** Runs work that storage or a check may refuse, and shows the reason if so. */
  async guarded<T>(work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof Refused) this.complain(error.message);
      else this.stores.surroundings.database.reportError(error);
      return undefined;
    }
  }
}
