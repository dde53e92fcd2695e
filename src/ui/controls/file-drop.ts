import { useEffect, useEffectEvent } from 'react';

/** Takes a file that is dropped or pasted anywhere on the page. */
export function useFileDrop(onFile: (file: File) => void): void {
  const take = useEffectEvent((event: DragEvent | ClipboardEvent) => {
    const file = ('dataTransfer' in event ? event.dataTransfer : event.clipboardData)?.files[0];
    if (!file) return;
    event.preventDefault();
    onFile(file);
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
      options,
    );
    addEventListener('drop', (event) => take(event), options);
    addEventListener('paste', (event) => take(event), options);
    return () => listening.abort();
  }, []);
}
