import { cardById } from '../../rules/cards/decks';
import { cardName } from '../../table/cards/log/names';
import type { CardOpponent } from '../../table/cards/model/action';
import { sameSpell } from '../../table/cards/plans/play';
import type { Target } from '../../table/commands/actions/target';
import type { Opponent } from '../../table/dice/model/action';
import type { Entry, ResultEntry } from '../../table/entry';
import type { Intent } from '../../table/intent';
import { struckName, type StruckPart } from '../../table/journal/entry-details';
import { type CommonAction, isLeftOver } from '../../table/model/action';
import type { Turn } from '../../table/model/fight';
import { byId } from '../../table/model/ids';
import { NEXT_ACTION } from '../../table/plans/current-action';
import type { Sheet } from '../../table/sheet';
import { TableStore } from '../table/table-store';
import { Actions } from './actions';
import { Drafts, type TrayOf } from './drafts';
import { Panel } from './panel';

/** What a ruling is for: a result, or a character's next action. */
export type Subject =
  | { entry: ResultEntry; sheet?: undefined; action?: undefined }
  | { entry?: undefined; sheet: Sheet; action: CommonAction | undefined };

/** The action is from an earlier turn, or is that of a fighter whose turn it is not. */
function isOutOfTurn(action: CommonAction, fight: Turn | null): boolean {
  return action.turn ? isLeftOver(action, fight) : action.fighterId !== null && action.fighterId !== fight?.turnId;
}

/** The GM's verbs in an exchange. */
export class Rulings extends TableStore {
  readonly #drafts = this.stores.get(Drafts);
  readonly #panel = this.stores.get(Panel);

  /** The Opponent dialog starts from whoever opposed last. */
  readonly lastOpponents: { dice?: Opponent; cards?: CardOpponent } = {};

  judge(subject: Subject, difficulty: number | null): Promise<boolean> {
    const { entry, action } = subject;
    // With dice a test has a difficulty or an opponent, never both.
    const ruled = entry ?? action;
    const opposed = this.view?.game === 'dice' && ruled && 'opponent' in ruled && ruled.opponent !== null;
    const said = opposed && difficulty !== null ? `Difficulty ${difficulty} replaces the opponent.` : undefined;
    return this.#rule(subject, (target) => ({ type: 'setDifficulty', target, difficulty }), said);
  }

  reveal(subject: Subject, revealed: boolean): Promise<boolean> {
    return this.#rule(subject, (target) => ({ type: 'reveal', target, revealed }));
  }

  opposeTest(subject: Subject, opponent: Opponent | null): Promise<boolean> {
    if (opponent) this.lastOpponents.dice = opponent;
    return this.#rule(subject, (target) => ({ type: 'opposeTest', target, opponent }));
  }

  opposePlay(subject: Subject, opponent: CardOpponent | null): Promise<boolean> {
    if (opponent) this.lastOpponents.cards = opponent;
    return this.#rule(subject, (target) => ({ type: 'opposePlay', target, opponent }));
  }

  spendDoom(subject: Subject, card: string): Promise<boolean> {
    const said = `Spent the ${cardName(cardById(card))}.`;
    return this.#rule(subject, (target) => ({ type: 'spendDoom', target, card }), said);
  }

  grant(tray: TrayOf): Promise<boolean> {
    return this.#drafts.resolve(tray, (action) => ({ type: 'grant', action }));
  }

  /** Strikes an entry or only its answer, and turns the tray to the action that this reopens. */
  async takeBack(entry: Entry, part: StruckPart): Promise<void> {
    const reopenAs = this.newId();
    const intent: Intent =
      part === 'answer' && entry.kind === 'roll'
        ? { type: 'takeBackAnswer', entryId: entry.id, answerId: entry.answered?.actionId ?? null, reopenAs }
        : { type: 'takeBack', entryId: entry.id, reopenAs };
    this.#panel.turnTo(entry);
    if (!(await this.sendUndoable(intent, `Took back ${struckName(entry, part)}.`))) return;
    const action = byId<CommonAction>(this.view?.actions ?? [], reopenAs);
    // In a fight the tray stays with the turn that is being played.
    if (action?.characterId && !isOutOfTurn(action, this.view?.fight ?? null))
      this.#drafts.pick(action.characterId, reopenAs);
  }

  showOpponents(entryId: number): Promise<boolean> {
    return this.send({ type: 'showOpponents', entryId });
  }

  /** Makes a player's action of what the GM's tray holds: its attribute becomes a ruling, and it is no longer secret. */
  async passOn(tray: TrayOf): Promise<void> {
    const { action } = tray;
    this.#drafts.amend(tray, { secret: false });
    await this.#bindDraft(tray);
    // No command changes only secrecy. Any that names a next action stores it, so this repeats a ruling as it stands.
    if (action?.secret && action.purpose.kind === 'next')
      await this.#drafts.naming(tray, (ref) =>
        this.send({ type: 'reveal', target: { action: ref }, revealed: action.revealed }),
      );
  }

  /** A ruling is for the attribute and the spell that the GM has chosen in the tray, so the table is told of those too. */
  async #bindDraft(tray: TrayOf): Promise<void> {
    const { attributeId, spell } = this.#drafts.of(tray);
    const ready = (this.view?.game === 'cards' && byId(this.view.actions, tray.action?.id)?.spell) || null;
    await Promise.all([
      attributeId && !tray.action?.ruledId && this.stores.get(Actions).ruleAttribute(tray, attributeId),
      spell !== undefined &&
        !sameSpell(spell, ready) &&
        this.#drafts.naming(tray, (action) => this.send({ type: 'readySpell', action, spell })),
    ]);
  }

  /** With `said`, it says so and offers Undo. */
  #rule({ entry, sheet, action }: Subject, intentFor: (target: Target) => Intent, said?: string): Promise<boolean> {
    const send = (target: Target): Promise<boolean> =>
      said ? this.sendUndoable(intentFor(target), said) : this.send(intentFor(target));
    this.#panel.touch();
    if (entry) return send({ entryId: entry.id });
    // The panel stays with this action for its other rulings, whoever else waits.
    this.#panel.turnToNext(action && action.purpose.kind !== 'next' ? action.id : NEXT_ACTION);
    const tray = { characterId: sheet.id, action };
    return this.#drafts.naming(tray, (ref) => {
      // The commands all name the same action, since none waits for another.
      void this.#bindDraft(tray);
      this.#drafts.pick(sheet.id, ref.id);
      return send({ action: ref });
    });
  }
}
