import { createStore } from 'zustand/vanilla';
import { onTrouble, reportError, type Trouble, TROUBLES } from '../storage/trouble';
import { Refused } from '../table/refusal';

interface Toast {
  text: string;
  refusal: boolean;
  undo?: () => unknown;
}

interface Notices {
  toast: Toast | null;
  /** A fault of storage. It stays on screen until dismissed. */
  trouble: string | null;
}

export const noticeStore = createStore<Notices>(() => ({ toast: null, trouble: null }));

let unreadableSeen = false;

onTrouble((trouble: Trouble) => {
  // Every read meets an unreadable record again; once is enough to say so.
  if (trouble === 'unreadable' && unreadableSeen) return;
  unreadableSeen ||= trouble === 'unreadable';
  noticeStore.setState({ trouble: TROUBLES[trouble] });
});

export function tell(text: string, undo?: () => unknown): void {
  noticeStore.setState({ toast: { text, refusal: false, undo } });
}

export function complain(text: string): void {
  noticeStore.setState({ toast: { text, refusal: true } });
}

export function dismissToast(): void {
  noticeStore.setState({ toast: null });
}

export function dismissTrouble(): void {
  noticeStore.setState({ trouble: null });
}

/** Runs work that storage or a check may refuse, and shows the reason if so. */
export async function guarded<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refused) complain(error.message);
    else reportError(error);
    return undefined;
  }
}
