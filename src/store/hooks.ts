import { type StoreApi, useStore } from 'zustand';
import { deviceStore } from './device';
import { noticeStore } from './notices';
import { tableStore } from './table';

// These three stores start before React has loaded, so their hooks are kept apart from them.

function hookFor<S>(store: StoreApi<S>): <T>(select: (state: S) => T) => T {
  return function useSelected<T>(select: (state: S) => T): T {
    return useStore(store, select);
  };
}

export const useDevice = hookFor(deviceStore);
export const useNotices = hookFor(noticeStore);
export const useTable = hookFor(tableStore);
