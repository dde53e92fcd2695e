import * as v from 'valibot';
import { PortraitPicture } from '../../model/picture';
import { Id } from '../../model/primitives';
import { attach } from '../attachments';
import { command, readsNothing } from '../definition';
import { characterOwner } from '../permissions';
import { memberOf } from './members';

export const setPortrait = command({
  schema: v.object({ type: v.literal('setPortrait'), characterId: Id, picture: v.nullable(PortraitPicture) }),
  undo: 'anyone',
  permits: characterOwner,
  reads: readsNothing,
  apply(change, { characterId, picture }) {
    memberOf(change, characterId).portraitId = attach(change, 'picture', picture);
  },
});
