import { cardById } from '../../rules/cards/decks';
import type { TestKind } from '../../rules/dice/die';
import { cardName } from '../../table/cards/log/names';
import type { CardOpponent } from '../../table/cards/model/action';
import type { Target } from '../../table/commands/actions/target';
import type { Opponent } from '../../table/dice/model/action';
import type { Entry, ResultEntry } from '../../table/entry';
import { struckName, type StruckPart } from '../../table/entry-details';
import type { Intent } from '../../table/intent';
import type { CommonAction } from '../../table/model/action';
import { byId } from '../../table/model/ids';
import type { Sheet } from '../../table/sheet';
import { TableStore } from '../table/table-store';
import { Actions } from './actions';
import { Drafts, type TrayOf } from './drafts';
import { Panel } from './panel';

/** What a ruling is for: a result, or a character's next action. */
export type Subject =
  | { entry: ResultEntry; sheet?: undefined; action?: undefined }
  | { entry?: undefined; sheet: Sheet; action: CommonAction | undefined };

/** What the GM asks of several characters at once, in either game. */
export interface Call {
  characterIds: string[];
  words: string;
  difficulty: number | null;
}

/** The GM's verbs in an exchange. */
export class Rulings extends TableStore {
  readonly #drafts = this.stores.get(Drafts);
  readonly #panel = this.stores.get(Panel);

  /** The Opponent dialog starts from whoever opposed last. */
  readonly lastOpponents: { dice?: Opponent; cards?: CardOpponent } = {};

  judge(subject: Subject, difficulty: number | null): Promise<boolean> {
    return this.#rule(subject, (target) => ({ type: 'setDifficulty', target, difficulty }));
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
    return this.#rule(
      subject,
      (target) => ({ type: 'spendDoom', target, card }),
      (intent) => this.sendUndoable(intent, said),
    );
  }

  grant(tray: TrayOf): Promise<boolean> {
    return this.#drafts.resolve(tray, (action) => ({ type: 'grant', action }));
  }

  callTest(call: Call, test: { skill: string; attribute: string; kind: TestKind }): Promise<boolean> {
    return this.#call(call, (called) => ({ type: 'callTest', ...called, ...test }));
  }

  callPlay(call: Call, attributeId: string | null): Promise<boolean> {
    return this.#call(call, (called) => ({ type: 'callPlay', ...called, attributeId }));
  }

  /** Strikes an entry or only its answer, and turns the tray to the action that this reopens. */
  async takeBack(entry: Entry, part: StruckPart): Promise<void> {
    const reopenAs = this.newId();
    const intent: Intent =
      part === 'answer' && entry.kind === 'roll'
        ? { type: 'takeBackAnswer', entryId: entry.id, answerId: entry.answerOrigin?.id ?? null, reopenAs }
        : { type: 'takeBack', entryId: entry.id, reopenAs };
    this.#panel.turnTo(entry);
    if (!(await this.sendUndoable(intent, `Took back ${struckName(entry, part)}.`))) return;
    const characterId = byId<CommonAction>(this.view?.actions ?? [], reopenAs)?.characterId;
    if (characterId) this.#drafts.pick(characterId, reopenAs);
  }

  showOpponents(entryId: number): Promise<boolean> {
    return this.send({ type: 'showOpponents', entryId });
  }

  /** Makes a ruling of the attribute that the GM has chosen in the tray, if there is one. */
  async bindAttribute(tray: TrayOf): Promise<void> {
    const { attributeId } = this.#drafts.of(tray);
    if (attributeId && !tray.action?.ruledId) await this.stores.get(Actions).ruleAttribute(tray, attributeId);
  }

  #rule(
    { entry, sheet, action }: Subject,
    intentFor: (target: Target) => Intent,
    send = (intent: Intent): Promise<boolean> => this.send(intent),
  ): Promise<boolean> {
    this.#panel.touch();
    if (entry) return send(intentFor({ entryId: entry.id }));
    const tray = { characterId: sheet.id, action };
    return this.#drafts.naming(tray, (ref) => {
      // Both commands name the same action, since neither waits for the other.
      void this.bindAttribute(tray);
      this.#drafts.pick(sheet.id, ref.id);
      return send(intentFor({ action: ref }));
    });
  }

  async #call(
    { characterIds, ...call }: Call,
    intentFor: (called: Omit<Call, 'characterIds'> & { actions: { id: string; characterId: string }[] }) => Intent,
  ): Promise<boolean> {
    const actions = characterIds.map((characterId) => ({ id: this.newId(), characterId }));
    if (!(await this.send(intentFor({ ...call, actions })))) return false;
    for (const { id, characterId } of actions) this.#drafts.pick(characterId, id);
    this.#panel.turnToNext();
    return true;
  }
}
