import type { HeroDraft } from '../../table/making/draft';
import type { Sheet } from '../../table/sheet';
import { remembered } from '../device/remembered';
import type { NoteChoice } from './notes';
import { TableStore } from './table-store';

/** The result that a narration is for, with its heading, since it may be further back than the log has been read. */
export interface NarrationSubject {
  entryId: number;
  lead: string;
  about: string;
}

interface Texts {
  note?: string;
  /** Kept with the note, so that a private draft never comes back as a public one. */
  noteChoice?: NoteChoice;
  narration?: NarrationSubject & { text: string };
  template?: Sheet;
  hero?: HeroDraft;
}

/** What has been typed and not yet sent. Each seat at each table has its own, so a hand-over shows none of the GM's. */
export class HalfTyped extends TableStore {
  readonly state = remembered<Partial<Record<string, Texts>>>(
    'saga-table:half-typed',
    () => this.page.sessionStorage,
    {},
  );

  get #key(): string {
    const seat = this.view?.seat;
    return [this.view?.id, seat?.role, seat?.role === 'player' ? seat.characterId : ''].join('/');
  }

  get texts(): Texts {
    return this.state.getState()[this.#key] ?? {};
  }

  keep(texts: Texts, key: string = this.#key): void {
    this.state.setState((all) => ({ [key]: { ...all[key], ...texts } }));
  }

  /** Forgets a text once `sending` has saved it, unless more was typed meanwhile. */
  async forgetAfter(kind: keyof Texts, sending: Promise<boolean>): Promise<void> {
    const key = this.#key;
    const sent = this.texts[kind];
    if ((await sending) && this.state.getState()[key]?.[kind] === sent) this.keep({ [kind]: undefined }, key);
  }
}
