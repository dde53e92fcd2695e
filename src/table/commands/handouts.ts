import * as v from 'valibot';
import { type Handout, HandoutKind, isWords } from '../model/handout';
import { newId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { withSuffix } from '../model/names';
import { Id, Narration, Notes } from '../model/primitives';
import { parseOrRefuse, refuse } from '../model/refusal';
import { attach } from './attachments';
import type { Change } from './change';
import { command } from './definition';
import { newMessage } from './entries';
import { pageOf } from './pages';
import { gmOnly } from './permissions';

/** Lowers the handouts that `which` picks. A passage is in the log, so it is kept here only while it is held up. */
export function putAway({ table }: Change, which: (handout: Handout) => boolean): void {
  for (const handout of table.handouts) if (which(handout)) handout.up = false;
  table.handouts = table.handouts.filter(({ up, kind }) => up || kind !== 'passage');
}

/** Whether a new handout takes the place of an earlier one: the same page, picture or clue, for the same readers. */
function replaces(handout: Handout, old: Handout): boolean {
  const sameSource = isWords(handout.kind) ? old.title === handout.title : old.pageId === handout.pageId;
  return sameSource && old.kind === handout.kind && old.toId === handout.toId;
}

const show = command({
  schema: v.object({
    type: v.literal('show'),
    kind: HandoutKind,
    pageId: Id,
    /** The words as players will read them. A page or a picture brings the page's title and picture. */
    text: Notes,
    toId: v.nullable(Id),
  }),
  permits: gmOnly,
  apply(change, { kind, pageId, text, toId }) {
    const { table } = change;
    const page = pageOf(change, pageId);
    const entry = newMessage(change, null, toId);
    const { title, pictureId } = isWords(kind) ? { title: withSuffix(text, ''), pictureId: null } : page;
    const textId = attach(change, 'text', text);
    const handout = { id: newId(change.random), kind, pageId, title, textId, pictureId, toId, up: true };
    putAway(change, (each) => each.toId === toId);
    table.handouts = [...table.handouts.filter((old) => !replaces(handout, old)), handout];
    if (table.handouts.length > LIMITS.handouts) refuse('tooManyHandouts');
    change.written.entries.push(
      isWords(kind)
        ? { ...entry, kind, text: parseOrRefuse(Narration, text, `A ${kind}`) }
        : { ...entry, kind: 'event', event: { type: 'handout', title } },
    );
  },
});

const putHandoutAway = command({
  schema: v.object({ type: v.literal('putAway'), handoutId: Id }),
  permits: gmOnly,
  apply: (change, { handoutId }) => putAway(change, ({ id }) => id === handoutId),
});

const withdrawHandout = command({
  schema: v.object({ type: v.literal('withdrawHandout'), handoutId: Id }),
  permits: gmOnly,
  apply({ table }, { handoutId }) {
    table.handouts = table.handouts.filter(({ id }) => id !== handoutId);
  },
});

export const HANDOUT_COMMANDS = [show, putHandoutAway, withdrawHandout] as const;
