import type { CommonSheet } from '../model/sheet';
import { pick, pickEach } from './pick';

export function commonSheet(sheet: CommonSheet): CommonSheet {
  return {
    ...pick(sheet, 'id', 'name', 'concept', 'healthId', 'notes'),
    ...(sheet.spent !== undefined && { spent: sheet.spent }),
    counters: pickEach(sheet.counters, 'id', 'name', 'description', 'value', 'max'),
    gear: pickEach(sheet.gear, 'id', 'name', 'description'),
  };
}
