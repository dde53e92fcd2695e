import { Upload } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type PreviewedFile, previewFile, type SagaFile } from '../../store/library/preview';
import { skillsWithoutAttribute } from '../../table/dice/model/references';
import { usualAttribute } from '../../table/dice/model/setup';
import { counted, shownName } from '../../table/log/phrases';
import { nameOf } from '../../table/model/names';
import { refusalText } from '../../table/model/refusal';
import { Button } from '../controls/Button';
import { Input } from '../controls/TextField';
import { useFileDrop } from '../controls/file-drop';

export type Source = Blob | string;

const MOST_NAMED = 5;

/** Says how the skills will roll whose attribute was removed before the file was made. */
function LostAttributes({ file }: { file: SagaFile }): ReactNode {
  const sheets = file.kind === 'character' ? [file.sheet] : file.sheetsWithLostAttribute;
  const lines = sheets
    .filter((sheet) => sheet.game === 'dice')
    .flatMap((sheet) =>
      skillsWithoutAttribute(sheet).map((skill) => {
        const usual = usualAttribute(sheet.attributes, skill);
        return `${shownName(sheet)}’s ${shownName(skill)} has lost its attribute${usual ? `, and rolls with ${nameOf(usual)}` : ''}.`;
      }),
    );
  if (lines.length === 0) return null;
  return (
    <p role="note" className="rounded-lg border border-edge p-3 text-sm">
      {lines.slice(0, MOST_NAMED).join(' ')}
      {lines.length > MOST_NAMED && ` The same goes for ${counted(lines.length - MOST_NAMED, 'more skill')}.`} You can
      choose another in the editor.
    </p>
  );
}

/** Takes a file by picker, drop or paste, and previews it through `children`. Nothing is stored here. */
export function FileSource({
  initial,
  children,
}: {
  initial?: Source;
  children: (file: PreviewedFile) => ReactNode;
}): ReactNode {
  const [source, setSource] = useState(initial);
  const [read, setRead] = useState<{ source: Source; result: Awaited<ReturnType<typeof previewFile>> }>();
  const [percent, setPercent] = useState(0);
  useEffect(() => {
    let wanted = true;
    const follow = (share: number): unknown => wanted && setPercent(Math.floor(share * 100));
    if (source) void previewFile(source, follow).then((result) => wanted && setRead({ source, result }));
    return () => void (wanted = false);
  }, [source]);
  useFileDrop(setSource);
  const picker = useRef<HTMLInputElement>(null);
  function chooseAnother(): void {
    // This button is about to disappear, so draw the picker at once and move the focus to it.
    flushSync(() => setSource(undefined));
    picker.current?.focus();
  }

  const result = read?.source === source ? read?.result : undefined;
  if (result && !('refusal' in result))
    return (
      <>
        {result.kind !== 'adventure' && <LostAttributes file={result} />}
        {children(result)}
        <Button className="button quiet w-full" icon={Upload} onClick={chooseAnother}>
          Choose another file
        </Button>
      </>
    );
  return (
    <>
      {/* No `accept`: some pickers would grey out the app's own files. */}
      <label className="relative flex cursor-pointer flex-col items-center gap-2 rounded-xl border-2 border-dashed border-edge p-6 text-center font-medium hover:bg-ink/5 has-focus-visible:outline-2">
        <Upload aria-hidden />
        Choose a file, or drop one here
        <input
          ref={picker}
          type="file"
          className="sr-only"
          onClick={({ currentTarget }) => (currentTarget.value = '')}
          onChange={({ target }) => setSource(target.files?.[0])}
        />
      </label>
      <Input
        label="Or paste a file’s text, or a character link"
        lines={3}
        value={typeof source === 'string' ? source : ''}
        onChange={setSource}
      />
      {source && !result && (
        <p role="status" className="hint">
          Reading…{' '}
          <span aria-hidden className="tabular-nums">
            {percent}%
          </span>
        </p>
      )}
      {source && result && (
        <p role="alert" className="rounded-lg border border-bad p-3 text-bad">
          {refusalText(result.refusal)} Nothing was imported.
        </p>
      )}
    </>
  );
}
