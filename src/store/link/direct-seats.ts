import type { HostState } from '../../link/host/host';
import type { Guest } from '../../link/host/seating';
import { remembered } from '../device/remembered';
import { Store } from '../stores';

/** The seats that last reached this tab by a direct link. A reload ends those links, so the list outlasts one. */
export class DirectSeats extends Store {
  readonly state = remembered<{ ids: string[] }>('saga-table:direct-seats', () => this.page.sessionStorage, {
    ids: [],
  });

  note(guests: Guest[], { connectedTokens, directTokens }: HostState): void {
    this.forget(guests.filter(({ token, left }) => connectedTokens.includes(token) || left));
    const direct = guests.filter(({ token, left }) => directTokens.includes(token) && !left);
    this.state.setState(({ ids }) => ({ ids: [...ids, ...direct.map(({ id }) => id)] }));
  }

  forget(guests: Guest[]): void {
    this.state.setState(({ ids }) => ({ ids: ids.filter((id) => !guests.some((guest) => guest.id === id)) }));
  }
}
