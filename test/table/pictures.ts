import { patchBetween } from '../../src/table/model/text-patch';

/** The start of a JPEG that declares this side. `mark` follows it, to tell one from another. */
export function jpeg(mark, side = 256) {
  const size = [side >> 8, side & 255];
  const start = Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 4, 0, 0, 0xff, 0xc0, 0, 17, 8, ...size, ...size]);
  return `data:image/jpeg;base64,${Buffer.concat([start, Buffer.from(mark)]).toString('base64')}`;
}

export const portrait = (characterId, picture = jpeg(characterId)) => ({ type: 'setPortrait', characterId, picture });

export const show = (pageId, text = '', kind = 'page', toId = null) => ({ type: 'show', kind, pageId, text, toId });

/** The commands that add a page and fill it in. Its title is its id. */
export const pageCommands = (pageId, text = '', picture = null) => [
  { type: 'addPage', pageId },
  { type: 'editPage', pageId, field: 'title', patch: patchBetween('', pageId) },
  { type: 'editPage', pageId, field: 'text', patch: patchBetween('', text) },
  { type: 'setPagePicture', pageId, picture },
];
