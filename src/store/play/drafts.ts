import { shallow } from 'zustand/vanilla/shallow';
import type { PlayDraft } from '../../table/cards/plans/play';
import type { TestDraft } from '../../table/dice/plans/test';
import type { Entry } from '../../table/entry';
import type { Intent } from '../../table/intent';
import type { ActionRef, CommonAction } from '../../table/model/action';
import { fighterFor, sameTurn } from '../../table/model/fight';
import { byId } from '../../table/model/ids';
import { isReply } from '../../table/model/purpose';
import { NEXT_ACTION } from '../../table/plans/current-action';
import type { View } from '../../table/view';
import { remembered } from '../device/remembered';
import type { Stores } from '../stores';
import { TableStore } from '../table/table-store';

/** What a tray holds for one action. */
export interface Draft extends TestDraft, PlayDraft {
  /** The action that it was last sent as. It is kept until that has a result, since real dice can be cancelled. */
  sentAs?: string;
}

/** Whose tray, and the open action that it shows, if any. */
export interface TrayOf {
  characterId: string;
  action: CommonAction | undefined;
}

interface DraftState {
  drafts: Partial<Record<string, Draft>>;
  /** By character, the action that was chosen on this device. */
  picked: Partial<Record<string, string>>;
  /** A small screen shows the latest result until the next action is begun. */
  composing: boolean;
}

const EMPTY: Draft = {};

export class Drafts extends TableStore {
  readonly state = remembered<DraftState>('saga-table:drafts', () => this.page.sessionStorage, {
    drafts: {},
    picked: {},
    composing: false,
  });
  /** The actions that this device has asked a result for. */
  readonly resolving = new Set<string>();
  /** Each character's next action has its id from the start. It is not remembered, so no other tab can share it. */
  readonly #nextIds = new Map<string, string>();
  readonly #onTurn = new Set<() => void>();

  constructor(stores: Stores) {
    super(stores);
    this.table.state.subscribe(({ view, entries, story }, before) => {
      if (story && story !== before.story) this.state.setState({ composing: false });
      if (view && entries && (view !== before.view || entries !== before.entries)) this.#tidy(view, entries);
      // A new turn brings its own fighter's tray, whatever was picked in the last.
      if (view && before.view && !sameTurn(view.fight, before.view.fight)) this.state.setState({ picked: {} });
      if (view?.seat.role === 'player' && before.view) this.#bringForward(view, before.view);
    });
  }

  /** Turns a player's tray to a new call or attack, unless they are entering real dice or owe an answer. */
  #bringForward(view: View, before: View): void {
    const open: readonly CommonAction[] = view.actions;
    const asked = open.findLast(
      (action) =>
        action.stage === 'set' && action.purpose.kind !== 'next' && !byId<CommonAction>(before.actions, action.id),
    );
    if (!asked?.characterId) return;
    const { characterId, id } = asked;
    const pressing = open.some(
      (action) => action.characterId === characterId && (action.entering ?? isReply(action.purpose)),
    );
    this.pick(characterId, pressing ? undefined : id);
  }

  #keyOf(characterId: string, part: string = ''): string {
    return `${this.view?.id ?? ''}/${characterId}/${part}`;
  }

  #keyFor({ characterId, action }: TrayOf): string {
    if (action && action.purpose.kind !== 'next') return this.#keyOf(characterId, action.id);
    // A fighter's draft is kept apart, so that copies of an NPC share none, and one from before the fight is not used.
    const fighter = fighterFor(this.view?.fight ?? null, characterId);
    return this.#keyOf(fighter ? `${this.view?.fight?.id ?? ''}.${fighter.id}` : characterId, NEXT_ACTION);
  }

  of(tray: TrayOf): Draft {
    return this.state.getState().drafts[this.#keyFor(tray)] ?? EMPTY;
  }

  /** Changes a draft, with no sign that the user has begun anything. */
  amend(tray: TrayOf, change: Draft): void {
    this.state.setState(({ drafts }) => ({
      drafts: { ...drafts, [this.#keyFor(tray)]: { ...this.of(tray), ...change } },
    }));
  }

  change(tray: TrayOf, change: Draft): void {
    this.amend(tray, change);
    this.begin();
  }

  clear(tray: TrayOf): void {
    this.state.setState(({ drafts }) => ({ drafts: { ...drafts, [this.#keyFor(tray)]: this.#spent(this.of(tray)) } }));
  }

  /** One-off choices are for one action. Outside a fight a dice skill stays, so that rolling it again is one tap. */
  #spent({ skillId }: Draft): Draft {
    return this.view?.game === 'dice' && !this.view.fight ? { skillId } : EMPTY;
  }

  begin(): void {
    if (!this.state.getState().composing) this.state.setState({ composing: true });
    this.turnedAway();
  }

  /** The user has turned from the last result to a character's next action. */
  turnedAway(): void {
    for (const listener of this.#onTurn) listener();
  }

  /** Returns the way to stop listening. */
  onTurn(listener: () => void): () => void {
    this.#onTurn.add(listener);
    return () => this.#onTurn.delete(listener);
  }

  picked(characterId: string): string | undefined {
    return this.state.getState().picked[this.#keyOf(characterId)];
  }

  pick(characterId: string, actionId: string | undefined): void {
    this.state.setState(({ picked }) => ({ picked: { ...picked, [this.#keyOf(characterId)]: actionId } }));
  }

  /** Gives `send` a reference to the tray's action. Until `send` resolves, a second tap refers to the same action. */
  async naming(tray: TrayOf, send: (ref: ActionRef) => Promise<boolean>): Promise<boolean> {
    const { characterId, action } = tray;
    const id = action?.id ?? this.#nextIds.get(characterId) ?? this.newId();
    if (!action) this.#nextIds.set(characterId, id);
    const secret = Boolean(this.view?.gm && (this.of(tray).secret ?? action?.secret));
    const saved = await send({ id, characterId, opens: !action || action.purpose.kind === 'next', secret });
    if (this.#nextIds.get(characterId) === id) this.#nextIds.delete(characterId);
    return saved;
  }

  /** The same, for a command that asks for the action's result. */
  resolve(tray: TrayOf, intentFor: (ref: ActionRef) => Intent): Promise<boolean> {
    return this.naming(tray, async (ref) => {
      this.resolving.add(ref.id);
      this.amend(tray, { sentAs: ref.id });
      const saved = await this.send(intentFor(ref));
      if (saved) this.pick(tray.characterId, ref.id);
      // An attack that has to wait for the GM keeps what was chosen for it.
      const action = byId<CommonAction>(this.view?.actions ?? [], ref.id);
      if (action?.stage === 'declared' && action.purpose.kind === 'attack') {
        const draft = this.of(tray);
        this.clear(tray);
        this.amend({ ...tray, action }, draft);
      }
      return saved;
    });
  }

  /** Drops the drafts of actions that are over. */
  #tidy(view: View, entries: readonly Entry[]): void {
    const { drafts } = this.state.getState();
    const resolved = (id: string): boolean => entries.some((entry) => 'actionId' in entry && entry.actionId === id);
    const kept = Object.entries(drafts).flatMap(([key, draft]): [string, Draft | undefined][] => {
      const [tableId, , actionId] = key.split('/');
      if (tableId !== view.id) return [[key, draft]];
      if (actionId) return byId<CommonAction>(view.actions, actionId) ? [[key, draft]] : [];
      return [[key, draft?.sentAs && resolved(draft.sentAs) ? this.#spent(draft) : draft]];
    });
    if (!shallow(drafts, Object.fromEntries(kept))) this.state.setState({ drafts: Object.fromEntries(kept) });
  }
}
