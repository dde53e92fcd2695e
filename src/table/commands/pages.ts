import * as v from 'valibot';
import { byId, newId } from '../model/ids';
import { LIMITS } from '../model/limits';
import type { Page } from '../model/page';
import { HandoutPicture } from '../model/picture';
import { Id, Name, Notes } from '../model/primitives';
import { parseOrRefuse, refuse } from '../model/refusal';
import { TextPatch } from '../model/text-patch';
import { attach, attachedText } from './attachments';
import type { Change } from './change';
import { patchLine, patchNotes } from './characters/text-merge';
import { command } from './definition';
import { logEvent } from './entries';
import { gmOnly } from './permissions';

function pageOf({ table }: Change, pageId: string): Page {
  return byId(table.pages, pageId) ?? refuse('pageGone');
}

function putAway({ table }: Change, pageId: string): void {
  if (table.showing?.pageId === pageId) table.showing = null;
}

const addPage = command({
  schema: v.object({ type: v.literal('addPage'), pageId: Id }),
  permits: gmOnly,
  apply({ table: { pages } }, { pageId: id }) {
    if (byId(pages, id)) refuse('pageExists');
    if (pages.length >= LIMITS.pages) refuse('tooManyPages');
    pages.push({ id, title: '', textId: null, pictureId: null, shown: false });
  },
});

const editPage = command({
  schema: v.object({ type: v.literal('editPage'), pageId: Id, field: v.picklist(['title', 'text']), patch: TextPatch }),
  typed: true,
  permits: gmOnly,
  reads: ({ pageId }, { pages }) => ({ attachments: [byId(pages, pageId)?.textId] }),
  apply(change, { pageId, field, patch }) {
    const page = pageOf(change, pageId);
    if (field === 'title') page.title = parseOrRefuse(Name, patchLine(page.title, patch), 'A title');
    else {
      const text = parseOrRefuse(Notes, patchNotes(attachedText(change, page.textId), patch), 'A page');
      page.textId = attach(change, 'text', text);
    }
  },
});

const setPagePicture = command({
  schema: v.object({ type: v.literal('setPagePicture'), pageId: Id, picture: v.nullable(HandoutPicture) }),
  permits: gmOnly,
  apply(change, { pageId, picture }) {
    pageOf(change, pageId).pictureId = attach(change, 'picture', picture);
  },
});

/** A page that is put `away` leaves the shared screen, and stays among the handouts. */
const showPage = command({
  schema: v.object({ type: v.literal('showPage'), pageId: Id, how: v.picklist(['up', 'away', 'hidden']) }),
  permits: gmOnly,
  apply(change, { pageId, how }) {
    const page = pageOf(change, pageId);
    if (how === 'up' && !page.shown) logEvent(change, null, { type: 'handout', title: page.title });
    if (how !== 'away') page.shown = how === 'up';
    if (how === 'up') change.table.showing = { id: newId(change.random), pageId };
    else putAway(change, pageId);
  },
});

const removePage = command({
  schema: v.object({ type: v.literal('removePage'), pageId: Id }),
  permits: gmOnly,
  apply(change, { pageId }) {
    const { pages } = change.table;
    pages.splice(pages.indexOf(pageOf(change, pageId)), 1);
    putAway(change, pageId);
  },
});

export const PAGE_COMMANDS = [addPage, editPage, setPagePicture, showPage, removePage] as const;
