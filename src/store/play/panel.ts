import { createStore } from 'zustand/vanilla';
import { awaitsVerdict, canBeJudged, type Entry } from '../../table/entry';
import type { CommonAction } from '../../table/model/action';
import { byId } from '../../table/model/ids';
import { currentAction } from '../../table/plans/current-action';
import type { View } from '../../table/view';
import { Address } from '../device/address';
import { characterAt } from '../device/route';
import type { Stores } from '../stores';
import { clearsStage, latestResult, openingRecap } from '../table/log-window';
import { TableStore } from '../table/table-store';
import { Drafts } from './drafts';

interface PanelState {
  /** The result on the GM's stage. */
  entry: Entry | null;
  /** The panel's subject is that result, and not the next action of the character on screen. */
  judging: boolean;
  /**
   * The open action that the GM has turned to, or `NEXT_ACTION` for the sheet on screen. With none, a player who waits
   * for a ruling comes before that sheet.
   */
  focus: string | null;
  /**
   * The results that arrived with a verdict while the panel was busy, or that have lost their opponent. They are
   * offered until the GM looks, or play moves on.
   */
  unseen: number[];
  /** A character whose player is seated elsewhere, but whom the GM has chosen to play here. */
  actingFor: string | null;
}

const IDLE: PanelState = { entry: null, judging: false, focus: null, unseen: [], actingFor: null };
const JUST_TOUCHED_MS = 3000;

const isOpposed = (entry: Entry | undefined): boolean => entry?.kind === 'roll' && entry.opponent !== null;

/** A player has declared it, and the GM has yet to rule. */
export function awaitsRuling({ stage, purpose, characterId }: CommonAction): boolean {
  return stage === 'declared' && purpose.kind === 'test' && characterId !== null;
}

/** What the GM's panel acts on. It moves only when the GM moves it, or has done with it. */
export class Panel extends TableStore {
  readonly state = createStore<PanelState>(() => this.#opening());

  #touchedAt = -Infinity;

  constructor(stores: Stores) {
    super(stores);
    stores.get(Drafts).onTurn(() => this.turnToNext());
    this.table.state.subscribe(({ connection, view, entries, arrived, story }, before) => {
      if (connection !== before.connection || !view?.gm) return this.state.setState(IDLE);
      if (!before.entries) return this.state.setState(this.#opening());
      const known: readonly CommonAction[] = before.view?.actions ?? [];
      if (view.actions.some((action) => awaitsRuling(action) && !byId(known, action.id))) this.#receiveDeclaration();
      if (arrived === before.arrived && entries === before.entries) return;
      if (
        arrived !== before.arrived &&
        arrived.some((each) => clearsStage(each) && !byId(before.entries ?? [], each.id))
      )
        this.state.setState(IDLE);
      const { entry } = this.state.getState();
      const latest = (id: number | undefined): Entry | undefined => byId(entries ?? [], id) ?? byId(arrived, id);
      const result = story === before.story ? undefined : latest(story?.entryId);
      if (result && result.id !== entry?.id && before.view) this.#receive(result, before.view);
      const unopposed = arrived.filter((each) => awaitsVerdict(each) && isOpposed(byId(before.entries ?? [], each.id)));
      this.state.setState((state) => ({
        entry: latest(state.entry?.id) ?? state.entry,
        unseen: [...state.unseen, ...unopposed.map(({ id }) => id)],
      }));
    });
  }

  touch(): void {
    this.#touchedAt = Date.now();
  }

  turnToNext(focus: string | null = null): void {
    this.touch();
    this.state.setState({ judging: false, focus });
  }

  turnTo(entry: Entry): void {
    this.touch();
    this.state.setState(({ unseen }) => ({ entry, judging: true, unseen: unseen.filter((id) => id !== entry.id) }));
  }

  actFor(characterId: string | null): void {
    this.state.setState({ actingFor: characterId });
  }

  get #idle(): boolean {
    return Date.now() - this.#touchedAt > JUST_TOUCHED_MS;
  }

  #receiveDeclaration(): void {
    const { entry, judging } = this.state.getState();
    if (this.#idle && !(judging && entry && awaitsVerdict(entry))) this.state.setState({ judging: false, focus: null });
  }

  /** The open action that the panel is on, if it is on one. */
  #actionOnScreen(view: View): CommonAction | undefined {
    const focused = byId<CommonAction>(view.actions, this.state.getState().focus);
    return focused ?? this.#trayAction(view);
  }

  #trayAction(view: View): CommonAction | undefined {
    const { route } = this.stores.get(Address).state.getState();
    const characterId = characterAt(view, 'base' in route ? route.characterId : undefined);
    return characterId === null
      ? undefined
      : currentAction<CommonAction>(view, characterId, this.stores.get(Drafts).picked(characterId));
  }

  #opening(): PanelState {
    const { view, entries } = this.table.state.getState();
    const entry = openingRecap(entries) ? undefined : latestResult(entries);
    return view?.gm && entry ? { ...IDLE, entry, judging: awaitsVerdict(entry) && !this.#trayAction(view) } : IDLE;
  }

  #receive(result: Entry, before: View): void {
    const { entry, judging, unseen } = this.state.getState();
    const onEntry = judging && entry !== null && canBeJudged(entry);
    const action = onEntry ? undefined : this.#actionOnScreen(before);
    // A character's answer is their own doing, whoever made the roll that it answers.
    const reply = result.kind === 'roll' ? byId<CommonAction>(before.actions, result.answered?.actionId) : undefined;
    const actionId = reply?.characterId ? reply.id : 'actionId' in result ? result.actionId : '';
    const own = actionId === action?.id || this.stores.get(Drafts).resolving.has(actionId);
    const settled = onEntry ? !awaitsVerdict(entry) : !action;
    if (own || (settled && this.#idle)) this.state.setState({ entry: result, judging: true, focus: null, unseen: [] });
    else if (!awaitsVerdict(result)) this.state.setState({ unseen: [...unseen, result.id] });
  }
}
