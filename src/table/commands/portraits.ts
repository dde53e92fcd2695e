import * as v from 'valibot';

export const setPortrait = command({
  schema: v.object({ type: v.literal('setPortrait'), characterId: Id, picture: v.nullable(PortraitPicture) }),
  permits: characterOwner,
  reads: readsNothing,
  apply(change, { characterId, picture }) {
    memberOf(change, characterId).portraitId = attach(change, 'picture', picture);
  },
});
