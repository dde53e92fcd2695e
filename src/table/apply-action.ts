import type { ActionCommand, Target } from './command-base';
import { isResult, type ResultEntry } from './entry';
import { resultBase } from './entry-base';
import { byId } from './fields';
import { closeAction, confirm, type GameRules, type GameTable, openAction, ownAction } from './game';
import { refuse } from './refusal';
import type { ActionBase } from './table-base';
import { amend, newEntry, type Turn } from './turn';

function amendResult(turn: Turn, entryId: number): ResultEntry {
  const entry = amend(turn, entryId);
  return isResult(entry) ? entry : refuse('invalid', 'That entry is not an action.');
}

export function applyAction<A extends ActionBase, T extends GameTable<A>>(
  rules: GameRules<A, T>,
  turn: Turn<T>,
  command: ActionCommand,
): void {
  const { table } = turn;
  const subjectOf = (target: Target): A | ResultEntry =>
    'entryId' in target ? amendResult(turn, target.entryId) : confirm(openAction(rules, turn, target.characterId));

  switch (command.type) {
    case 'setDifficulty':
      return rules.setDifficulty(turn, subjectOf(command.target), command.difficulty);
    case 'reveal':
      subjectOf(command.target).revealed = command.revealed;
      return;
    case 'setAttribute':
      confirm(openAction(rules, turn, command.characterId)).ruledId = command.attributeId;
      return;
    case 'grant': {
      const action = ownAction(rules, table, command.characterId);
      const base = resultBase(newEntry(turn, command.characterId), action);
      turn.written.entries.push({ ...base, kind: 'granted', difficulty: null, outcome: 'automatic' });
      table.latest = { entryId: base.id };
      return closeAction(table, action);
    }
    case 'cancel': {
      const action = byId(table.actions, command.actionId) ?? refuse('missing', 'That action is no longer open.');
      // With real dice or cards under way, a cancel stops only that, and keeps what was said or set.
      const stopped = action.entering !== null;
      action.entering = null;
      const agreed = action.stage === 'set' && action.characterId !== null;
      if (stopped && (agreed || action.words !== '')) return;
      if (agreed && turn.seat.role !== 'gm') refuse('forbidden', 'Only the GM can cancel an action once it is set.');
      return closeAction(table, action);
    }
    case 'narrate':
      amendResult(turn, command.entryId).narration = command.text;
      return;
    case 'takeBack':
      if (table.latest?.entryId !== command.entryId)
        refuse('rule', 'Only the latest action can be taken back, and only until another card has moved.');
      amend(turn, command.entryId).struck = true;
      rules.takeBack(turn);
      table.latest = null;
  }
}
