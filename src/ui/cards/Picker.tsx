import type { ReactNode } from 'react';
import type { DeckId } from '../../rules/cards/decks';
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
import { useStore } from '../controls/stores';
import { Chances, Ladder, type Rung } from '../gm/Ladder';
import { SubjectChips } from '../gm/SubjectChips';
import { ofGame } from '../table/open-table';
import { EXAMPLES } from './examples';
import { useCardView, useOpposition, usePlanOf, usePlayPlan, useSheetReader } from './use-plan';

const GUIDANCE: Record<(typeof LADDER)[number], string> = {
  Easy: 'Little effort, but a slip would cost.',
  Average: 'Ordinary folk fail half the time.',
  Challenging: 'The gifted fail half the time.',
  Daunting: 'Takes a hero, and some luck.',
  Desperate: 'Even heroes expect to fail.',
  Impossible: 'Needs a miracle.',
};

/** With a deck, each rung says what it suits, with examples from that deck's stories. */
function rungsOf(deck: DeckId | null, prospect: (difficulty: number, index: number) => Rung['prospect']): Rung[] {
  return DIFFICULTIES.map((difficulty, index) => {
    const name = levelName(difficulty) ?? 'Easy';
    const words = deck && { about: EXAMPLES[deck].tasks[name], meaning: GUIDANCE[name] };
    return { difficulty, name, prospect: prospect(difficulty, index), ...words };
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
  return <Chances rungs={rungsOf(null, (_, index) => chances[index])} />;
}

function NextPicker({ sheet, actionId }: { sheet: CardSheet; actionId: string | undefined }): ReactNode {
  const actions = useStore(Actions);
  const view = useCardView();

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
      <SubjectChips
        label="Attribute for this action"
        characterId={sheet.id}
        rows={abilitiesOf(view, sheet)}
        chosenId={attribute?.id}
        onChoose={({ id }) => actions.chooseAttribute(plan, id)}
      />
      <Ladder
        rungs={rungsOf(view.deck, (_, index) => chances[index])}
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
  const { deck } = useCardView();
  if (sheet) return <NextPicker sheet={ofGame(sheet, 'cards')} actionId={action?.id} />;
  if (entry.kind !== 'play') return null;
  return (
    <>
      {entry.skill !== null && (
        <p className="text-xs text-accent">
          {shownName(entry)} claims {isolated(entry.skill)}, for one level easier.
        </p>
      )}
      <Ladder
        rungs={rungsOf(compact ? null : deck, (difficulty) => verdictAt(entry, difficulty).success)}
        subject={{ entry }}
        compact={compact}
      />
    </>
  );
}
