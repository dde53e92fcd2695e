import type { RosterCommand } from './command';
import { byId } from './fields';
import type { GameRules, GameTable } from './game';
import { LIMITS } from './limits';
import { parseOrRefuse, refuse } from './refusal';
import { type Sheet, SheetSchema } from './sheet';
import { editSheet } from './sheet-edit';
import { type ActionBase, newMember, type TableBase } from './table-base';
import { memberOf, sheetOf, type Turn } from './turn';

function requireRoom({ roster }: TableBase): void {
  if (roster.filter(({ binned }) => !binned).length >= LIMITS.characters) {
    refuse('invalid', `A table can hold at most ${LIMITS.characters} characters.`);
  }
}

export function applyRoster<A extends ActionBase, T extends GameTable<A>>(
  rules: GameRules<A, T>,
  turn: Turn<T>,
  command: RosterCommand,
): void {
  const { table } = turn;
  const save = (sheet: Sheet): void => {
    const accepted = rules.acceptSheet(turn, sheet);
    turn.written.sheets.push(accepted === sheet ? sheet : parseOrRefuse(SheetSchema, accepted, 'Sheet'));
    memberOf(turn, sheet.id).name = sheet.name;
  };

  if (command.type === 'addCharacter') {
    const { sheet, npc } = command;
    if (byId(table.roster, sheet.id)) refuse('invalid', 'That character is already at the table.');
    requireRoom(table);
    table.roster.push(newMember(sheet, npc));
    save(sheet);
  } else if (command.type === 'mark') {
    const member = byId(table.roster, command.characterId) ?? refuse('missing', 'That character is not at the table.');
    if (command.mark === 'binned' && member.binned && !command.value) requireRoom(table);
    member[command.mark] = command.value;
    if (member.binned) table.actions = table.actions.filter(({ characterId }) => characterId !== member.id);
    rules.settleMember(turn, member.id);
  } else {
    save(editSheet(sheetOf(turn, command.characterId), command));
  }
}
