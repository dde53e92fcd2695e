import type { ReactNode } from 'react';
import type { SagaFile } from '../../store/library/preview';
import { skillsWithoutAttribute } from '../../table/dice/model/references';
import { usualAttribute } from '../../table/dice/model/setup';
import { counted } from '../../table/log/phrases';
import { nameOf } from '../../table/model/names';

const MOST_NAMED = 5;

/** Says how the skills will roll whose attribute was removed before the file was made. */
export function LostAttributes({ file }: { file: SagaFile }): ReactNode {
  const sheets = file.kind === 'character' ? [file.sheet] : file.sheetsWithLostAttribute;
  const lines = sheets
    .filter((sheet) => sheet.game === 'dice')
    .flatMap((sheet) =>
      skillsWithoutAttribute(sheet).map((skill) => {
        const usual = usualAttribute(sheet.attributes, skill);
        return `${nameOf(sheet)}’s ${nameOf(skill)} has lost its attribute${usual ? `, and rolls with ${nameOf(usual)}` : ''}.`;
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
