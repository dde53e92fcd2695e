import { createStore } from 'zustand/vanilla';
import { awaitsVerdict, canBeJudged, type Entry } from '../../table/entry';
import type { CommonAction } from '../../table/model/action';
import { byId } from '../../table/model/ids';
import type { View } from '../../table/view';
import { Address } from '../device/address';
import { characterAt } from '../device/route';
import type { Stores } from '../stores';
import { isStaged, openingRecap } from '../table/log-window';
import { TableStore } from '../table/table-store';
import { currentAction } from './current-action';
import { Drafts } from './drafts';
import { OwedVerdicts } from './owed-verdicts';

interface PanelState {
  /** The result on the GM's stage. */
  entry: Entry | null;
  /** The panel's subject is that result, and not the next action of the character on screen. */
  judging: boolean;
  /** The results that came to need a verdict while the panel was busy, or when their answer fell away. */
  queued: number[];
  /** Those that arrived with a verdict while it was busy. They are offered until the GM looks, or play moves on. */
  unseen: number[];
}

const IDLE: PanelState = { entry: null, judging: false, queued: [], unseen: [] };
const JUST_TOUCHED_MS = 3000;

const isOpposedRoll = (entry: Entry | undefined): boolean => entry?.kind === 'roll' && entry.opponent !== null;

/** What the GM's panel acts on. It moves only when the GM moves it, or has done with it. */
export class Panel extends TableStore {
  readonly state = createStore<PanelState>(() => this.#opening());
  readonly #owed = this.stores.get(OwedVerdicts);
  #touchedAt = -Infinity;

  constructor(stores: Stores) {
    super(stores);
    stores.get(Drafts).onTurn(() => this.turnToNext());
    this.table.state.subscribe(({ connection, view, entries, arrived, story }, before) => {
      if (connection !== before.connection || !view?.gm) return this.state.setState(IDLE);
      if (!before.entries) return this.state.setState(this.#opening());
      if (arrived === before.arrived && entries === before.entries) return;
      const { entry } = this.state.getState();
      const latest = (id: number | undefined): Entry | undefined => byId(entries ?? [], id) ?? byId(arrived, id);
      const result = story === before.story ? undefined : latest(story?.entryId);
      if (result && result.id !== entry?.id && before.view) this.#receive(result, before.view);
      const unopposed = arrived.filter(
        (each) => awaitsVerdict(each) && isOpposedRoll(byId(before.entries ?? [], each.id)),
      );
      this.#owed.add(unopposed.map(({ id }) => id));
      this.state.setState((state) => ({
        entry: latest(state.entry?.id) ?? state.entry,
        queued: [...state.queued, ...unopposed.map(({ id }) => id)],
      }));
    });
  }

  touch(): void {
    this.#touchedAt = Date.now();
  }

  turnToNext(): void {
    this.touch();
    this.state.setState({ judging: false });
  }

  turnTo(entry: Entry): void {
    this.touch();
    this.state.setState(({ unseen }) => ({ entry, judging: true, unseen: unseen.filter((id) => id !== entry.id) }));
  }

  #actionOnScreen(view: View): CommonAction | undefined {
    const { route } = this.stores.get(Address).state.getState();
    const characterId = characterAt(view, 'base' in route ? route.characterId : undefined);
    return characterId === null
      ? undefined
      : currentAction<CommonAction>(view.actions, characterId, this.stores.get(Drafts).picked(characterId));
  }

  #opening(): PanelState {
    const { view, entries } = this.table.state.getState();
    const entry = openingRecap(entries) ? undefined : entries?.find(isStaged);
    return view?.gm && entry ? { ...IDLE, entry, judging: awaitsVerdict(entry) && !this.#actionOnScreen(view) } : IDLE;
  }

  #receive(result: Entry, before: View): void {
    const { entry, judging, queued, unseen } = this.state.getState();
    const onEntry = judging && entry !== null && canBeJudged(entry);
    const action = onEntry ? undefined : this.#actionOnScreen(before);
    const actionId =
      (result.kind === 'roll' && result.answerOrigin?.characterId && result.answerOrigin.id) ||
      ('actionId' in result ? result.actionId : '');
    const madeHere = this.stores.get(Drafts).resolving.has(actionId);
    if (!madeHere && awaitsVerdict(result)) this.#owed.add([result.id]);
    const own = actionId === action?.id || madeHere;
    const settled = onEntry ? !awaitsVerdict(entry) : !action;
    if (own || (settled && Date.now() - this.#touchedAt > JUST_TOUCHED_MS))
      this.state.setState({ entry: result, judging: true, unseen: [] });
    else if (awaitsVerdict(result)) this.state.setState({ queued: [...queued, result.id] });
    else this.state.setState({ unseen: [...unseen, result.id] });
  }
}
