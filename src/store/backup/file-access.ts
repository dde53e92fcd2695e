/** The parts of the File System Access API that TypeScript's own library leaves out. */
export interface FileHandle extends FileSystemFileHandle {
  queryPermission: (options: { mode: 'readwrite' }) => Promise<PermissionState>;
  requestPermission: FileHandle['queryPermission'];
}

export type Picking = Window & {
  showSaveFilePicker: (options: { suggestedName: string }) => Promise<FileHandle>;
  showOpenFilePicker: () => Promise<[FileHandle]>;
};

export const TO_WRITE = { mode: 'readwrite' } as const;

/** Tells one state of a file from another. */
export function versionOf({ lastModified, size }: File): string {
  return `${lastModified} ${size}`;
}
