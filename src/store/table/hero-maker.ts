import { readyHeroes } from '../../table/content/ready';
import { type Deal, dealHero, dealtSheet, placeTheRest } from '../../table/making/deal';
import { type HeroDraft, stepName, type Way } from '../../table/making/draft';
import { plainHero } from '../../table/making/kit';
import { kindOf } from '../../table/heroes/prices';
import { refusalText } from '../../table/model/refusal';
import type { Sheet } from '../../table/sheet';
import { readCharacters } from '../../table/text/read';
import { Device } from '../device/device';
import { Downloads } from '../device/downloads';
import { HalfTyped } from './half-typed';
import { Roster } from './roster';
import { TableStore } from './table-store';

/** Makes a hero step by step. Nothing reaches the table before `finish`, and the draft outlasts a reload. */
export class HeroMaker extends TableStore {
  readonly #halfTyped = this.stores.get(HalfTyped);
  readonly state = this.#halfTyped.state;

  /** One that was begun before a change of deck would not fit. */
  get draft(): HeroDraft | undefined {
    const { hero } = this.#halfTyped.texts;
    return this.view && hero?.kind === kindOf(this.view) ? hero : undefined;
  }

  /** For a hero who is given no name. */
  get usualName(): string {
    return (!this.view?.gm && this.stores.get(Device).state.getState().guestName) || 'New character';
  }

  readyHeroes(): Promise<Sheet[]> {
    const { view } = this;
    return view ? this.stores.get(Downloads).need(() => readyHeroes(view)) : Promise.resolve([]);
  }

  async begin(way: Way): Promise<void> {
    const { view } = this;
    if (!view) return;
    const [sheet = plainHero(view)] = way === 'ready' ? await this.readyHeroes() : [];
    // The offer to bring back the last draft would now replace this one.
    this.notices.dismissToast();
    const deal = way === 'deal' && view.game === 'cards' ? dealHero(view, this.stores.surroundings.random) : [];
    this.#halfTyped.keep({ hero: { kind: kindOf(view), way, step: 0, sheet, deal, text: '' } });
  }

  change(change: Partial<HeroDraft>): void {
    if (this.draft) this.#halfTyped.keep({ hero: { ...this.draft, ...change } });
  }

  lay(deal: Deal): void {
    const { view, draft } = this;
    if (view?.game === 'cards' && draft?.sheet.game === 'cards')
      this.change({ deal, sheet: dealtSheet(view, draft.sheet, deal) });
  }

  placeTheRest(): void {
    if (this.view?.game === 'cards' && this.draft) this.lay(placeTheRest(this.view, this.draft.deal));
  }

  next(): void {
    const { view, draft } = this;
    if (!view || !draft) return;
    if (stepName(draft) === 'cards') this.placeTheRest();
    if (stepName(draft) === 'text') {
      const read = readCharacters(view, draft.text);
      if ('refusal' in read) return this.notices.complain(refusalText(read.refusal));
      const [first, second] = read.characters;
      if (!first || second) return this.notices.complain('Paste or type one character.');
      this.change({ sheet: first.sheet });
    }
    this.change({ step: draft.step + 1 });
  }

  /** From the first step, this gives the hero up. */
  back(): void {
    const { draft } = this;
    if (!draft) return;
    if (draft.step > 0) return this.change({ step: draft.step - 1 });
    this.#halfTyped.keep({ hero: undefined });
    this.notices.tell('That hero was put aside.', () => this.#halfTyped.keep({ hero: draft }));
  }

  /** Adds the hero to the table, and gives their id. */
  async finish(): Promise<string | null> {
    if (!this.draft) return null;
    const { sheet } = this.draft;
    const adding = this.stores.get(Roster).add({ ...sheet, name: sheet.name.trim() || this.usualName });
    await this.#halfTyped.forgetAfter('hero', adding.then(Boolean));
    return adding;
  }
}
