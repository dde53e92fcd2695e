import type { ReactNode } from 'react';
import { DIFFICULTIES, type LADDER, levelName } from '../../rules/cards/ladder';
import { Actions } from '../../store/play/actions';
import type { Subject } from '../../store/play/rulings';
import { abilitiesOf } from '../../table/cards/model/ability';
import { againstOf, inBlow, verdictAt } from '../../table/cards/model/judging';
import type { CardSheet } from '../../table/cards/model/sheet';
import { attackIn, planAttack } from '../../table/cards/plans/attack';
import { ladderChances } from '../../table/cards/plans/chances';
import { isolated, shownName } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Chip } from '../controls/Button';
import { useStore } from '../controls/stores';
import { Chances, Ladder, type Rung } from '../gm/Ladder';
import { ofGame, usePlace } from '../table/open-table';
import { useCardView, useOpposition, usePlanOf, usePlayPlan, useSheetReader } from './use-plan';

const GUIDANCE: Record<(typeof LADDER)[number], [fits: string, examples: string]> = {
  Easy: ['Little effort, but a slip would cost.', 'Hop a ditch; calm a pony.'],
  Average: ['Ordinary folk fail half the time.', 'Climb a rope; haggle well.'],
  Challenging: ['The gifted fail half the time.', 'Pick a good lock; swim a flood.'],
  Daunting: ['Takes a hero, and some luck.', 'Scale sheer ice; turn a mob.'],
  Desperate: ['Even heroes expect to fail.', 'Catch an arrow; bend bars.'],
  Impossible: ['Needs a miracle.', 'Outrun an avalanche; lift a gate.'],
};

function rungsOf(described: boolean, prospect: (difficulty: number, index: number) => Rung['prospect']): Rung[] {
  return DIFFICULTIES.map((difficulty, index) => {
    const name = levelName(difficulty) ?? 'Easy';
    const [fits, examples] = GUIDANCE[name];
    return {
      difficulty,
      name,
      prospect: prospect(difficulty, index),
      about: described && (
        <>
          {fits} <i className="block">{examples}</i>
        </>
      ),
    };
  });
}

export function CardChances({ sheet }: { sheet: CardSheet }): ReactNode {
  const view = useCardView();
  const { commitment, difficulty } = usePlayPlan(sheet);
  if (commitment && difficulty !== null && !levelName(difficulty)) {
    const [prospect] = ladderChances(view, sheet, commitment, null, [difficulty]);
    return <Chances rungs={[{ difficulty, prospect }]} />;
  }
  const chances = commitment ? ladderChances(view, sheet, commitment) : [];
  return <Chances rungs={rungsOf(false, (_, index) => chances[index])} />;
}

function NextPicker({ sheet, actionId }: { sheet: CardSheet; actionId: string | undefined }): ReactNode {
  const actions = useStore(Actions);
  const view = useCardView();
  const { layout } = usePlace();
  const plan = usePlanOf(sheet, byId(view.actions, actionId));
  const { action, attribute, commitment, cards } = plan;
  const opposition = useOpposition(plan);
  const parties = attackIn(view, plan);
  const sheetOf = useSheetReader(
    parties ? [parties.fighter, ...parties.targets].map(({ characterId }) => characterId) : [],
  );
  const terms = parties && planAttack(view, parties, sheetOf)?.blows[0]?.terms;
  const open = commitment && { ...commitment, played: view.realDeck ? cards : [] };
  const [play, against] = open && terms ? inBlow(open, terms) : [open, againstOf(opposition)];
  const chances = play ? ladderChances(view, sheet, play, against) : [];
  const basis = view.realDeck ? 'the card tapped in, against a full deck' : 'the best play in this hand';
  return (
    <>
      {layout !== 'wide' && (
        <div role="group" aria-label="Attribute for this action" className="flex flex-wrap gap-1.5">
          {abilitiesOf(view, sheet).map((each) => (
            <Chip
              key={each.id}
              className="chip grow px-2"
              pressed={each.id === attribute?.id}
              onClick={() => actions.chooseAttribute(plan, each.id)}
            >
              <span className="truncate">{nameOf(each)}</span>
            </Chip>
          ))}
        </div>
      )}
      <Ladder
        rungs={rungsOf(true, (_, index) => chances[index])}
        subject={{ sheet, action }}
        chosen={plan.difficulty === action?.difficulty ? plan.difficulty : null}
      />
      <p className="text-xs text-soft">
        {attribute
          ? `Chances are for ${nameOf(attribute)}, with ${basis}.`
          : 'Choose an attribute to see the exact odds.'}
      </p>
    </>
  );
}

export function Picker({
  subject: { entry, sheet, action },
  compact,
}: {
  subject: Subject;
  compact?: boolean;
}): ReactNode {
  if (sheet) return <NextPicker sheet={ofGame(sheet, 'cards')} actionId={action?.id} />;
  if (entry.kind !== 'play') return null;
  return (
    <>
      {entry.skill !== null && (
        <p className="text-xs text-accent">
          {shownName(entry)} claims {isolated(entry.skill)}, for one level easier.
        </p>
      )}
      <Ladder rungs={rungsOf(!compact, (difficulty) => verdictAt(entry, difficulty).success)} subject={{ entry }} />
      {!compact && (
        <p className="text-xs text-soft">The total is {entry.total}. A tick marks each level that it beats.</p>
      )}
    </>
  );
}
