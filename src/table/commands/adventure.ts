import * as v from 'valibot';
import { Encounter } from '../model/fight';
import { byId, withRow } from '../model/ids';
import { LIMITS } from '../model/limits';
import { HandoutPicture, PortraitPicture } from '../model/picture';
import { Id, listOf, Name, Notes, rowsOf } from '../model/primitives';
import { refuse } from '../model/refusal';
import { attach } from './attachments';
import { memberOf, saveSheet } from './characters/members';
import { addCharacter, SomeSheet } from './characters/roster';
import { command } from './definition';
import { gmOnly } from './permissions';
import { keepEncounter } from './preparation';

/**
 * Adds pages, characters and encounters. One whose id the table has already replaces the old one, but keeps the old
 * picture or group if it brings none.
 */
export const importAdventure = command({
  schema: v.object({
    type: v.literal('importAdventure'),
    pages: rowsOf(v.object({ id: Id, title: Name, text: Notes, picture: v.nullable(HandoutPicture) }), LIMITS.pages),
    characters: listOf(
      v.object({
        sheet: SomeSheet,
        npc: v.boolean(),
        group: Name,
        portrait: v.nullable(PortraitPicture),
      }),
      LIMITS.characters,
    ),
    encounters: rowsOf(Encounter),
  }),
  permits: gmOnly,
  reads: ({ characters }, { roster }) => ({ sheets: characters.map(({ sheet }) => byId(roster, sheet.id)?.id) }),
  apply(change, { pages, characters, encounters }) {
    const { table } = change;
    for (const { id, title, text, picture } of pages) {
      const pictureId = attach(change, 'picture', picture) ?? byId(table.pages, id)?.pictureId ?? null;
      table.pages = withRow(table.pages, { id, title, textId: attach(change, 'text', text), pictureId });
    }
    if (table.pages.length > LIMITS.pages) refuse('tooManyPages');
    for (const { sheet, npc, group, portrait } of characters) {
      if (byId(table.roster, sheet.id)) saveSheet(change, sheet);
      else addCharacter.apply(change, { type: 'addCharacter', sheet, npc });
      const member = memberOf(change, sheet.id);
      member.group = group || member.group;
      member.portraitId = attach(change, 'picture', portrait) ?? member.portraitId;
    }
    for (const encounter of encounters) {
      if (encounter.foes.some(({ id }) => !byId(table.roster, id))) refuse('encounterIncomplete');
      keepEncounter(table, encounter);
    }
  },
});
