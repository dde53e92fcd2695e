import * as v from 'valibot';
import { fighterById } from '../../model/fight';
import type { StepName } from '../../model/history';
import { byId } from '../../model/ids';
import { EntryId, Id, Name } from '../../model/primitives';
import { Mark } from '../../model/roster';
import type { Change, GameShapes } from '../change';

/** The fields by which commands name what they are about. */
const About = v.partial(
  v.object({
    characterId: Id,
    action: v.object({ characterId: Id }),
    actionId: Id,
    target: v.partial(v.object({ action: v.object({ characterId: Id }), entryId: EntryId })),
    entryId: EntryId,
    fighterId: Id,
    fighterIds: v.array(Id),
    turnId: v.nullable(Id),
    pageId: Id,
    encounterId: Id,
    clockId: Id,
    sheet: v.object({ name: Name }),
    encounter: v.object({ name: Name }),
    mark: Mark,
    value: v.unknown(),
  }),
);

/** Names a command's step, by the table as it was before the command. */
export function stepNameOf(table: GameShapes['table'], { read }: Change, intent: { type: string }): StepName {
  const about = v.parse(v.fallback(About, {}), intent);
  const { action, target, fighterIds = [], mark } = about;
  const characterId =
    about.characterId ?? (action ?? target?.action ?? byId(table.actions, about.actionId))?.characterId;
  const fighterId = about.fighterId ?? about.turnId ?? (fighterIds.length === 1 ? fighterIds[0] : undefined);
  const named =
    fighterById(table.fight, fighterId ?? characterId) ??
    byId(table.roster, characterId) ??
    byId(read.entries, about.entryId ?? target?.entryId) ??
    byId(table.encounters, about.encounterId) ??
    byId(table.clocks, about.clockId) ??
    about.sheet ??
    about.encounter;
  return {
    type: intent.type,
    subject: named?.name ?? byId(table.pages, about.pageId)?.title ?? '',
    detail: mark === 'binned' ? (about.value ? 'deleted' : 'restored') : '',
  };
}
