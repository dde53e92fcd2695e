import { createStore } from 'zustand/vanilla';
import { Store, type Stores } from '../stores';
import { type Route, routeOf, type Tab } from './route';

interface AddressState {
  path: string;
  route: Route;
}

interface Move {
  path: string;
  replace: boolean;
}

const stateAt = (path: string): AddressState => ({ path, route: routeOf(path) });

/** The one reader and writer of the page's address. */
export class Address extends Store {
  readonly state = createStore<AddressState>(() => this.#read());

  /** A move that the screen has made, and the browser's history has yet to hear of. */
  #unwritten: (Move & { fromHash: string }) | null = null;

  constructor(stores: Stores) {
    super(stores);
    this.listen('hashchange', () => {
      this.#catchUp();
      this.state.setState(this.#read());
    });
  }

  #read(): AddressState {
    return stateAt(this.page.location.hash.slice(1));
  }

  #write({ path, replace }: Move): void {
    this.page.history[replace ? 'replaceState' : 'pushState'](null, '', `#${path}`);
  }

  /** Back, or a link followed meanwhile, stands. */
  #catchUp(): void {
    if (this.#unwritten?.fromHash === this.page.location.hash) this.#write(this.#unwritten);
    this.#unwritten = null;
  }

  go(path: string, replace: boolean = false): void {
    this.#catchUp();
    if (path === this.state.getState().path) return;
    this.#write({ path, replace });
    this.state.setState(this.#read());
  }

  /** Moves within the table that the address names. Writing to the history is slow, so the screen moves first. */
  goTo(tab: Tab, characterId: string | null, replace: boolean = false): void {
    const { path: from, route } = this.state.getState();
    const path = 'base' in route ? `${route.base}/${tab}/${characterId ?? ''}` : from;
    if (path === from) return;
    this.#catchUp();
    this.#unwritten = { path, replace, fromHash: this.page.location.hash };
    setTimeout(() => this.#catchUp());
    this.state.setState(stateAt(path));
  }

  /** The address of the app itself, for links that others open. */
  home(origin: string = this.page.location.origin): string {
    return origin + this.page.location.pathname;
  }
}
