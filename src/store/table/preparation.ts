import { withSoundReferences } from '../../table/dice/model/references';
import { foesText } from '../../table/log/fight-text';
import { sameName } from '../../table/log/fold';
import { counted } from '../../table/log/phrases';
import type { LineFields } from '../../table/text/row';
import type { Encounter, Recruit } from '../../table/model/fight';
import { LIMITS } from '../../table/model/limits';
import { nameOf } from '../../table/model/names';
import { attempt, refusalText } from '../../table/model/refusal';
import { TEMPLATE_FIELDS } from '../../table/model/sheet';
import { type TemplateList, withLine } from '../../table/setup/template-edits';
import type { Sheet } from '../../table/sheet';
import { pick } from '../../table/views/pick';
import { TableStore } from './table-store';

/** What the GM readies before play: the template, the roster's groups and encounters. */
export class Preparation extends TableStore {
  /** With null, the standard one. */
  setTemplate(sheet: Sheet | null): Promise<boolean> {
    const template = sheet && pick(sheet, ...TEMPLATE_FIELDS);
    return this.sendUndoable(
      { type: 'setTemplate', template },
      `New characters start from ${sheet ? 'this' : 'the standard'} template.`,
    );
  }

  /** A template being edited, with one more line in it. Null if that is refused. */
  typedInto(sheet: Sheet, list: TemplateList, fields: LineFields): Sheet | null {
    const next = attempt(() => withLine(sheet, list, fields, this.newId()));
    if (!('refusal' in next)) return next;
    this.notices.complain(refusalText(next.refusal));
    return null;
  }

  /** A character's sheet as a template would have it: rested, with nothing earned. */
  async asTemplate(characterId: string): Promise<Sheet | null> {
    const sheet = await this.table.sheet(characterId);
    if (!sheet) return null;
    const counters = sheet.counters.map((counter) => ({ ...counter, value: counter.max }));
    return { ...(sheet.game === 'dice' ? withSoundReferences(sheet) : sheet), counters };
  }

  /** An empty name takes them out of their groups. */
  group(characterIds: string[], typed: string): Promise<boolean> {
    const group = this.view?.roster.find((member) => sameName(member.group, typed))?.group ?? typed.trim();
    const said = `${counted(characterIds.length, 'character')} moved to ${group || 'no group'}.`;
    return this.sendUndoable({ type: 'setGroup', characterIds, group }, said);
  }

  /** Without an id, it replaces any encounter of the same name. */
  saveEncounter(typed: string, foes: Recruit[], id?: string): Promise<boolean> {
    const name = typed.trim() || foesText({ foes }, this.view?.roster ?? []).slice(0, LIMITS.name);
    const known = id ?? this.view?.gm?.encounters.find((each) => sameName(each.name, name))?.id;
    const encounter = { id: known ?? this.newId(), name, foes };
    return this.sendUndoable(
      { type: 'saveEncounter', encounter },
      `${nameOf(encounter)} was ${known ? 'changed' : 'saved'}.`,
    );
  }

  deleteEncounter(encounter: Encounter): Promise<boolean> {
    return this.sendUndoable(
      { type: 'deleteEncounter', encounterId: encounter.id },
      `${nameOf(encounter)} was deleted.`,
    );
  }
}
