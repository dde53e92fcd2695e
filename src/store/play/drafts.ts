import type { Choice } from '../../table/dice/model/setup';
import { byId } from '../../table/model/ids';
import { remembered } from '../device/remembered';
import type { Stores } from '../stores';
import { isStaged } from '../table/log-window';
import { TableStore } from '../table/table-store';

/** The roll or play that is being put together for one character. What is missing comes from the open action or the sheet. */
export interface Draft extends Partial<Omit<Choice, 'skillId'>> {
  skillId?: string | null;
  cards?: string[];
  secret?: boolean;
}

interface DraftState {
  drafts: Partial<Record<string, Draft>>;
  /** A small screen shows the latest result until the next action is begun. */
  composing: boolean;
}

const EMPTY: Draft = {};

export class Drafts extends TableStore {
  readonly state = remembered<DraftState>('saga-table:drafts', () => this.page.sessionStorage, {
    drafts: {},
    composing: false,
  });

  constructor(stores: Stores) {
    super(stores);
    this.table.state.subscribe(({ lastChanged, view }, before) => {
      if (lastChanged && lastChanged !== before.lastChanged && isStaged(lastChanged))
        this.state.setState({ composing: false });
      if (view?.game !== 'dice' || before.view?.game !== 'dice' || view === before.view) return;
      // A test that has just been called for or declared replaces what was being put together.
      for (const { id, characterId, choice } of view.actions) {
        const changed = JSON.stringify(choice) !== JSON.stringify(byId(before.view.actions, id)?.choice);
        if (characterId !== null && choice && changed) this.reset(characterId, {});
      }
    });
  }

  #keyOf(characterId: string): string {
    return `${this.view?.id ?? ''}/${characterId}`;
  }

  of(characterId: string): Draft {
    return this.state.getState().drafts[this.#keyOf(characterId)] ?? EMPTY;
  }

  reset(characterId: string, draft: Draft): void {
    this.state.setState(({ drafts }) => ({ drafts: { ...drafts, [this.#keyOf(characterId)]: draft } }));
  }

  change(characterId: string, change: Draft): void {
    this.reset(characterId, { ...this.of(characterId), ...change });
    this.state.setState({ composing: true });
  }
}
