import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { Choice } from '../table/dice/setup';
import { byId } from '../table/fields';
import { lenient } from './device';
import { isStaged, tableStore } from './table';

/** The roll or play that is being put together for one character. What is missing comes from the open action or the sheet. */
export interface Draft extends Partial<Omit<Choice, 'skillId'>> {
  skillId?: string | null;
  cards?: string[];
  secret?: boolean;
}

interface Drafts {
  drafts: Partial<Record<string, Draft>>;
  /** A small screen shows the latest result until the next action is begun. */
  composing: boolean;
}

export const useDrafts = create<Drafts>()(
  persist((): Drafts => ({ drafts: {}, composing: false }), {
    name: 'saga-table:drafts',
    storage: createJSONStorage(() => lenient(() => sessionStorage)),
  }),
);

const EMPTY: Draft = {};

const keyOf = (characterId: string): string => `${tableStore.getState().view?.id ?? ''}/${characterId}`;

export function useDraft(characterId: string): Draft {
  return useDrafts(({ drafts }) => drafts[keyOf(characterId)] ?? EMPTY);
}

export function resetDraft(characterId: string, draft: Draft): void {
  useDrafts.setState(({ drafts }) => ({ drafts: { ...drafts, [keyOf(characterId)]: draft } }));
}

export function changeDraft(characterId: string, change: Draft): void {
  resetDraft(characterId, { ...useDrafts.getState().drafts[keyOf(characterId)], ...change });
  useDrafts.setState({ composing: true });
}

tableStore.subscribe(({ news, view }, before) => {
  if (news && news !== before.news && isStaged(news)) useDrafts.setState({ composing: false });
  if (view?.game !== 'dice' || before.view?.game !== 'dice' || view === before.view) return;
  // A test that has just been called for or declared replaces what was being put together.
  for (const { id, characterId, choice } of view.actions) {
    const changed = JSON.stringify(choice) !== JSON.stringify(byId(before.view.actions, id)?.choice);
    if (characterId !== null && choice && changed) resetDraft(characterId, {});
  }
});
