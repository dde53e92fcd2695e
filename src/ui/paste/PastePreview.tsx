import { memo, type ReactNode } from 'react';
import { counted } from '../../table/log/phrases';
import { type Refusal, refusalText } from '../../table/model/refusal';
import { excerpt } from '../../table/text/draft';
import type { Paste } from '../../table/text/read';
import type { View } from '../../table/view';
import { PastedCard } from './PastedCard';

export type PasteResult = Paste | { refusal: Refusal };

function summaryOf({ characters }: Paste): string {
  if (characters.length === 0) return 'What is read shows here as you type.';
  const unsure = characters.filter(({ unread }) => unread.length > 0).length;
  return `${counted(characters.length, 'character')} read${unsure > 0 ? `, ${unsure} with text that goes to the notes` : ''}.`;
}

export const PastePreview = memo(function PastePreview({
  view,
  result,
}: {
  view: View;
  result: PasteResult;
}): ReactNode {
  const paste = 'refusal' in result ? null : result;
  return (
    <section aria-label="Preview" className="min-w-0 space-y-2">
      <h3 className="eyebrow">Preview</h3>
      <p role="status" className="hint">
        {paste && summaryOf(paste)}
      </p>
      {'refusal' in result && (
        <p role="alert" className="rounded-lg border border-bad p-3 text-bad">
          {refusalText(result.refusal)}
        </p>
      )}
      {paste && paste.skipped.length > 0 && (
        <p className="hint">Left out, as no character’s row: {paste.skipped.map(excerpt).join(', ')}.</p>
      )}
      {paste && paste.characters.length > 0 && (
        <ul tabIndex={0} aria-label="Characters read" className="space-y-2 sm:max-h-[56dvh] sm:overflow-y-auto">
          {paste.characters.map((pasted, index) => (
            <PastedCard key={index} view={view} pasted={pasted} />
          ))}
        </ul>
      )}
    </section>
  );
});
