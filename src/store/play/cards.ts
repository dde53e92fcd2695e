import { createStore } from 'zustand/vanilla';
import type { Spell } from '../../table/cards/model/spell';
import type { PlayPlan } from '../../table/cards/plans/play';
import type { ActionRef } from '../../table/model/action';
import { byId } from '../../table/model/ids';
import type { Aimed } from '../../table/plans/aiming';
import type { Stores } from '../stores';
import { TableStore } from '../table/table-store';
import { Actions } from './actions';
import { Attacks } from './attacks';
import { Drafts, type TrayOf } from './drafts';

export class CardPlay extends TableStore {
  /** By character, the cards chosen to discard. They are for the damage that was owed when they were chosen. */
  readonly state = createStore<{ discarding: Partial<Record<string, string[]>> }>(() => ({ discarding: {} }));
  readonly #drafts = this.stores.get(Drafts);

  constructor(stores: Stores) {
    super(stores);
    this.table.state.subscribe(({ view }) => {
      const owing = view?.game === 'cards' ? view.hands.filter(({ damage }) => damage > 0) : [];
      const chosen = Object.entries(this.state.getState().discarding);
      const kept = chosen.filter(([characterId]) => byId(owing, characterId));
      if (kept.length < chosen.length) this.state.setState({ discarding: Object.fromEntries(kept) });
    });
  }

  async play(plan: PlayPlan): Promise<void> {
    const { attribute, skillId, cards, aimed, spell } = plan;
    if (!attribute) return;
    const aim = aimed && { aim: this.stores.get(Attacks).aimOf(aimed) };
    await this.#drafts.resolve(plan, (action) => ({
      type: 'play',
      action,
      attributeId: attribute.id,
      skillId,
      cards,
      ...aim,
      ...(spell && { spell }),
    }));
  }

  /** A spell is an action of its own, so it lets go of any targets. */
  chooseSpell(tray: TrayOf, spell: Spell | null): void {
    this.#drafts.change(tray, { spell, attributeId: null, targetIds: [] });
  }

  flipExchange(round: number, card: string | null): Promise<boolean> {
    return this.sendUndoable({ type: 'flipExchange', round, card }, 'The exchange card is flipped.');
  }

  async npcAttack(tray: TrayOf, aimed: Aimed): Promise<void> {
    const attacks = this.stores.get(Attacks);
    const aim = attacks.aimOf(aimed);
    const send = ({ id }: ActionRef): Promise<boolean> => this.send({ type: 'npcAttack', actionId: id, aim });
    if (await this.#drafts.naming({ ...tray, action: undefined }, send)) attacks.clearTargets(tray);
  }

  declare(tray: TrayOf, words: string, attributeId: string | null, skillId: string | null): Promise<boolean> {
    return this.stores
      .get(Actions)
      .declare(tray, (action) => ({ type: 'declarePlay', action, words, attributeId, skillId }));
  }

  chooseDiscards(characterId: string, cards: string[]): void {
    this.state.setState(({ discarding }) => ({ discarding: { ...discarding, [characterId]: cards } }));
    this.#drafts.begin();
  }

  takeWounds(characterId: string, cards: string[]): Promise<boolean> {
    return this.#drafts.naming({ characterId, action: undefined }, ({ id: actionId }) => {
      this.#drafts.resolving.add(actionId);
      return this.send({ type: 'takeWounds', actionId, characterId, cards });
    });
  }

  enterFlip(actionId: string, card: string | null): Promise<boolean> {
    return this.send({ type: 'enterFlip', actionId, card });
  }

  dropFlip(actionId: string): Promise<boolean> {
    return this.send({ type: 'dropFlip', actionId });
  }

  refill(characterId: string): Promise<boolean> {
    return this.send({ type: 'refill', characterId });
  }
}
