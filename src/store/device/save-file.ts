/** A mark belongs to the letter before it: many scripts write their vowels so. */
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
/** Ends between whole letters, and at four bytes each leaves room for an ending in a name's 255. */
const STEM = /^.{1,50}(?<!-)(?!\p{M})/u;

/** Keeps words of any script, and drops what a file system would refuse. */
export function fileName(title: string, ending: string): string {
  const words = title.normalize().replaceAll('\u200d', '').match(WORD) ?? [];
  return `${STEM.exec(words.join('-'))?.[0] ?? 'saga-table'}${ending}`;
}

/** Long enough for any browser to have begun reading the download. */
const REVOKE_AFTER_MS = 60_000;

export function download({ document }: Window, blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/** Share sheets take plain text, but not always JSON. Import goes by content, so the ending does not matter. */
const asShareable = (blob: Blob, name: string): File[] => [new File([blob], `${name}.txt`, { type: 'text/plain' })];

export function canShare({ navigator }: Window): boolean {
  return 'canShare' in navigator && navigator.canShare({ files: asShareable(new Blob(), 'test') });
}

/** Resolves to the way that the file went, or null if the user closed the sheet. */
export async function share(page: Window, blob: Blob, name: string): Promise<'share' | 'download' | null> {
  try {
    await page.navigator.share({ files: asShareable(blob, name) });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return null;
    // A large backup can take longer to read than a browser waits after a tap.
    download(page, blob, name);
    return 'download';
  }
  return 'share';
}
