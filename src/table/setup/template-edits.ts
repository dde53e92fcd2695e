import { withSoundReferences } from '../dice/model/references';
import { sameName } from '../log/fold';
import { byId, withRow } from '../model/ids';
import { parseOrRefuse, refuseLocally } from '../model/refusal';
import { TEMPLATE_FIELDS } from '../model/sheet';
import { type Sheet, SheetSchema, starterSheet } from '../sheet';
import type { View } from '../view';
import { pick } from '../views/pick';

export const TEMPLATE_LISTS = ['attributes', 'skills', 'counters'] as const;
export type TemplateList = (typeof TEMPLATE_LISTS)[number];

interface TemplateLines {
  example: string;
  /** Null where the table decides the rows. */
  blank: object | null;
}

/** The sheet that a new character would get from `draft`, or without one from the table's template. */
export function templateSheet(view: View, draft: Sheet | undefined): Sheet {
  const template = draft ? pick(draft, ...TEMPLATE_FIELDS) : view.template;
  return starterSheet({ ...view, template } as View, 'template', '');
}

/** How one list of a template is typed. */
export function templateLines(sheet: Sheet, list: TemplateList): TemplateLines {
  const first = sheet.attributes[0];
  if (list === 'counters') return { example: 'Luck 3/5', blank: { value: 0, max: 0 } };
  if (sheet.game === 'cards')
    return list === 'skills' ? { example: 'Riding', blank: {} } : { example: `${first?.name ?? ''} 6`, blank: null };
  return list === 'skills'
    ? {
        example: `Riding 2 ${first?.name ?? ''}`,
        blank: { rank: 1, attributeId: first?.id ?? null, defense: false },
      }
    : { example: 'Might d8', blank: { die: 6 } };
}

/** Changes the row of that name, or adds one under `id`. */
export function withLine(sheet: Sheet, list: TemplateList, fields: { name: string }, id: string): Sheet {
  const known = sheet[list].find(({ name }) => sameName(name, fields.name));
  const base =
    known ?? templateLines(sheet, list).blank ?? refuseLocally(`This table has no attribute called “${fields.name}”.`);
  const row = { id, ...base, ...fields, name: known?.name ?? fields.name };
  return parseOrRefuse(SheetSchema, { ...sheet, [list]: withRow<{ id: string }>(sheet[list], row) }, 'Template');
}

export function withoutRow(sheet: Sheet, list: TemplateList, id: string): Sheet {
  const rest = { ...sheet, [list]: sheet[list].filter((row) => row.id !== id) };
  const sound = rest.game === 'dice' ? withSoundReferences(rest) : rest;
  return { ...sound, healthId: byId(rest.counters, rest.healthId)?.id ?? null };
}
