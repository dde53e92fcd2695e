import * as v from 'valibot';
import { isResult, isSecretEntry } from '../model/entry';
import { byId } from '../model/ids';
import { EntryId, Id } from '../model/primitives';
import { refuse } from '../model/refusal';
import { isGone } from '../model/roster';
import { amend } from './change';
import { command, readsToAmend } from './definition';
import { withdrawAttack } from './harm';
import { closeAction, isMet } from './open-actions';
import { gmOnly } from './permissions';

export const takeBack = command({
  // The action is reopened under a new id, so that a late command for the struck result does not resolve it.
  schema: v.object({ type: v.literal('takeBack'), entryId: EntryId, reopenAs: Id }),
  undoable: true,
  permits: gmOnly,
  reads: readsToAmend,
  apply(change, { entryId, reopenAs }) {
    const { table, rules } = change;
    if (isMet(table, reopenAs)) return;
    const entry = amend(change, entryId);
    if (!('actionId' in entry)) refuse('rule', 'Only a result can be taken back.');
    entry.struck = true;
    for (const action of table.actions) if (action.answers?.entryId === entryId) closeAction(table, action, null);

    withdrawAttack(change, entry);
    const origin = rules.takeBack(change, entry);
    const member = byId(table.roster, entry.characterId);
    if (!isResult(entry) || isGone(table.roster, entry.characterId)) return;
    const action = origin ?? (member && rules.newAction(reopenAs, member.id));
    const { words, difficulty, revealed } = entry;
    // Dice with no character have no tray to be rolled from again.
    if (action && (member ?? action.entering))
      table.actions.push({
        ...action,
        id: reopenAs,
        words,
        difficulty,
        revealed,
        secret: isSecretEntry(entry),
        stage: difficulty === null ? action.stage : 'set',
      });
  },
});
