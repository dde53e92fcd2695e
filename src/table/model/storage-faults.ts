export const STORAGE_FAULTS = {
  full: 'This device is out of storage space, so the last change was not saved. Free some space, then try again.',
  unavailable:
    'This browser is not letting Saga Table use its storage, so nothing can be saved. Private browsing or blocked site data can cause this.',
  dropped:
    'This table is gone from the browser’s storage, so the last change was not saved. Save your data now, before you close this page.',
  lost: 'The browser lost touch with its storage, so the last change may not have been saved. Nothing was deleted. Try again, or reload.',
  unreadable: 'A stored record cannot be read. It has been left as it is, and everything else still works.',
  newer: 'Some data here was saved by a newer version of Saga Table. It has been left as it is. Reload to update.',
  blocked: 'Another tab has an older version of Saga Table open. Close or reload that tab, and this one will carry on.',
} as const;
export type StorageFault = keyof typeof STORAGE_FAULTS;
