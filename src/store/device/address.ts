import { createStore } from 'zustand/vanilla';
import { Store, type Stores } from '../stores';
import { type Route, routeOf, type Tab } from './route';

interface AddressState {
  path: string;
  route: Route;
}

/** The one reader and writer of the page's address. */
export class Address extends Store {
  readonly state = createStore<AddressState>(() => this.#read());

  constructor(stores: Stores) {
    super(stores);
    this.listen('hashchange', () => this.state.setState(this.#read()));
  }

  #read(): AddressState {
    const path = this.page.location.hash.slice(1);
    return { path, route: routeOf(path) };
  }

  go(path: string, replace: boolean = false): void {
    if (path === this.state.getState().path) return;
    this.page.history[replace ? 'replaceState' : 'pushState'](null, '', `#${path}`);
    this.state.setState(this.#read());
  }

  /** Moves within the table that the address names. */
  goTo(tab: Tab, characterId: string | null, replace: boolean = false): void {
    const { route } = this.state.getState();
    if ('base' in route) this.go(`${route.base}/${tab}/${characterId ?? ''}`, replace);
  }

  /** The address of the app itself, for links that others open. */
  home(origin: string = this.page.location.origin): string {
    return origin + this.page.location.pathname;
  }
}
