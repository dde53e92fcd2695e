import type { Random } from '../rules/random';
import { applyAction } from './apply-action';
import { applyRoster } from './apply-roster';
import { applyCards } from './cards/apply';
import { CARD_COMMANDS } from './cards/command';
import { CARD_RULES } from './cards/game';
import { type Command, type Intent, IntentSchema, isAmong, ROSTER_COMMANDS } from './command';
import { ACTION_COMMANDS, TABLE_COMMANDS, type TableCommand } from './command-base';
import { applyDice } from './dice/apply';
import { DICE_COMMANDS } from './dice/command';
import { DICE_RULES } from './dice/game';
import { closeBlankActions, type GameRules, type GameTable } from './game';
import { permits } from './permission';
import type { Records } from './records';
import { attempt, parseOrRefuse, type Refusal, refuse } from './refusal';
import { type Seat, seatAt } from './seat';
import type { ActionBase } from './table-base';
import { newEntry, type Turn } from './turn';

function applyTable(turn: Turn, command: TableCommand): void {
  const { table, seat } = turn;
  if (command.type === 'renameTable') table.name = command.name;
  else if (command.type === 'setGmNotes') table.notes = command.notes;
  else if (command.type === 'binTable') table.binned = command.binned;
  else {
    if (command.text.trim() === '') refuse('invalid', 'Write something first.');
    const author = seat.role === 'player' ? seat.characterId : null;
    turn.written.entries.push({ ...newEntry(turn, author), kind: command.type, text: command.text });
  }
}

function applyShared<A extends ActionBase, T extends GameTable<A>>(
  rules: GameRules<A, T>,
  turn: Turn<T>,
  intent: Intent,
): void {
  if (isAmong(ROSTER_COMMANDS, intent)) applyRoster(rules, turn, intent);
  else if (isAmong(ACTION_COMMANDS, intent)) applyAction(rules, turn, intent);
  else if (isAmong(TABLE_COMMANDS, intent)) applyTable(turn, intent);
  else refuse('invalid', 'That belongs to the other game.');
}

/** The one way that a table changes. Gives the next table with the records to add or replace, or a refusal. */
export function apply(before: Records, asked: Seat, command: Command, random: Random): Records | { refusal: Refusal } {
  return attempt(() => {
    const intent = parseOrRefuse(IntentSchema, command.intent, 'Input');
    const seat = seatAt(before.table, asked);
    if (!permits(before.table, seat, intent)) refuse('forbidden', 'Your seat cannot do that.');

    const table = structuredClone(before.table);
    table.revision++;
    const written: Turn['written'] = { sheets: [], entries: [] };
    const turn = { seat, at: command.at, random, read: before, written };
    if (table.game === 'dice') {
      if (isAmong(DICE_COMMANDS, intent)) applyDice({ ...turn, table }, intent);
      else applyShared(DICE_RULES, { ...turn, table }, intent);
    } else if (isAmong(CARD_COMMANDS, intent)) applyCards({ ...turn, table }, intent);
    else applyShared(CARD_RULES, { ...turn, table }, intent);
    closeBlankActions<ActionBase>(table);
    return { table, ...written };
  });
}
