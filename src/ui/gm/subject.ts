import { awaitsRuling, Panel } from '../../store/play/panel';
import type { Subject } from '../../store/play/rulings';
import { canBeJudged, type ResultEntry } from '../../table/entry';
import type { CommonAction } from '../../table/model/action';
import { byId } from '../../table/model/ids';
import { isReply, type Reply } from '../../table/model/purpose';
import { actorOf } from '../../table/plans/aiming';
import { NEXT_ACTION } from '../../table/plans/current-action';
import type { Sheet } from '../../table/sheet';
import type { View } from '../../table/view';
import type { Meaning } from '../controls/StandsFor';
import { useSelect } from '../controls/stores';
import { useCurrentAction } from '../table/current-action';
import { usePlace, useSheet, useView } from '../table/open-table';

type Upcoming = Subject & { sheet: Sheet };

export interface Subjects {
  subject: Subject | null;
  /** The next action of the character on screen. */
  next: Upcoming | null;
  /** A player's declared action that is not that one. */
  waiting: Upcoming | null;
  judge: (Subject & { entry: ResultEntry }) | null;
}

/** An NPC plays no card, and rolls no dice while it is down. */
function canAct({ game, roster, fight }: View, characterId: string, action: CommonAction | undefined): boolean {
  return !byId(roster, characterId)?.npc || (game === 'dice' && actorOf(fight, characterId, action)?.state !== 'down');
}

/** What the panel can be turned to, and which it is. */
export function useSubjects(): Subjects {
  const view = useView();
  const { characterId } = usePlace();
  const sheet = useSheet(characterId);
  const action = useCurrentAction<CommonAction>(view, characterId);
  const { entry, judging, focus } = useSelect(Panel, (state) => state);
  const open: readonly CommonAction[] = view.actions;
  const declared = byId(open, focus) ?? (action && awaitsRuling(action) ? action : open.find(awaitsRuling));
  const theirs = useSheet(declared?.characterId ?? null);

  const next = sheet && canAct(view, sheet.id, action) ? { sheet, action } : null;
  const waiting = theirs && declared !== action ? { sheet: theirs, action: declared } : null;
  const judge = entry && canBeJudged(entry) ? { entry } : null;
  const upcoming = focus === NEXT_ACTION ? (next ?? waiting) : (waiting ?? next);
  return { subject: (judging ? judge : null) ?? upcoming, next, waiting, judge };
}

/** What an action answers, if it takes no difficulty. A defence with cards is a play of its own, which can have one. */
export function replyOf(subject: Subject | null): Reply | undefined {
  const purpose = subject?.action?.purpose;
  return isReply(purpose) && purpose.entryId !== null ? purpose : undefined;
}

/** The subject is an action that somebody has declared or called for. */
export function isSpoken(subject: Subject | null): boolean {
  return subject?.action !== undefined && subject.action.purpose.kind !== 'next';
}

/** Changes when the panel's buttons come to stand for something else. */
export function meaningOf(subject: Subject | null, characterId: string | null): Meaning {
  return subject?.entry?.id ?? (isSpoken(subject) ? subject?.action?.id : characterId);
}
