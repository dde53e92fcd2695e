import { createContext, use, useEffect } from 'react';
import type { Tab } from '../../store/device/route';
import { OpenTable } from '../../store/table/open-table';
import type { Sheet } from '../../table/sheet';
import type { View } from '../../table/view';
import { provided, useSelect, useStore } from '../controls/stores';

/** Where the user is at the table. It is kept in the address, so Back and reload follow it. */
export interface Place {
  tab: Tab;
  characterId: string | null;
  /** `phone`: one column. `split`: tabs beside the play area. `wide`: everything side by side. */
  layout: 'phone' | 'split' | 'wide';
  go: (to: { tab?: Tab; characterId?: string; replace?: boolean }) => void;
}

export const ViewContext = createContext<View | null>(null);
export const PlaceContext = createContext<Place | null>(null);

export function useView(): View {
  return provided(use(ViewContext));
}

export function usePlace(): Place {
  return provided(use(PlaceContext));
}

export function ofGame<T extends View | Sheet, G extends T['game']>(value: T, game: G): Extract<T, { game: G }> {
  if (value.game !== game) throw new Error(`This part is for the ${game} game.`);
  return value as Extract<T, { game: G }>;
}

/** Undefined while the sheet is being read, and null if it cannot be. */
export function useSheet(characterId: string | null): Sheet | null | undefined {
  const table = useStore(OpenTable);
  const sheet = useSelect(OpenTable, ({ sheets }) => (characterId === null ? null : sheets.get(characterId)));
  useEffect(() => {
    if (characterId !== null && sheet === undefined) void table.sheet(characterId);
  }, [characterId, sheet, table]);
  return sheet;
}

/** Those of these characters' sheets that have been read. */
export function useSheets(characterIds: readonly string[]): Sheet[] {
  const known = useSelect(OpenTable, ({ sheets }) => sheets);
  const unread = characterIds.find((id) => !known.has(id));
  useSheet(unread ?? null);
  return characterIds.flatMap((id) => known.get(id) ?? []);
}
