import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import { edgeAllows, leadsTrump, worth } from '../../rules/cards/hand';
import { CardPlay } from '../../store/play/cards';
import { Drafts } from '../../store/play/drafts';
import { difficultyText } from '../../table/cards/log/names';
import { abilitiesOf } from '../../table/cards/model/ability';
import type { CardSheet } from '../../table/cards/model/sheet';
import { costOf } from '../../table/cards/model/spell';
import type { Hand } from '../../table/cards/model/table';
import type { PlayPlan } from '../../table/cards/plans/play';
import { attackTitle } from '../../table/log/fight-text';
import { listed, opponentName, shownName, signed } from '../../table/log/phrases';
import { byId, toggled } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { useStore } from '../controls/stores';
import { DeclareButton } from '../sheet/DeclareButton';
import { OpenActions } from '../sheet/OpenAction';
import { ActButton, TrayFoot } from '../sheet/TrayFoot';
import { Prospects, Weapons } from './Attacking';
import { DrawButton, Holding } from './Holding';
import { CardChances } from './Picker';
import { Risk } from './Risk';
import { useCardView, useOpposition } from './use-plan';

function summaryOf(
  sheet: CardSheet,
  { attribute, skillId, cards, weapon, aimed, unaimed, spell }: PlayPlan,
): { headline: string; detail: string } {
  if (!attribute) return { headline: 'Tap an attribute', detail: 'Then a card, then Play' };
  const played = cards.map(cardById);
  const score = attribute.value;
  const sums = `${[score, ...played.map(({ value }) => value)].join(' + ')} = ${score + worth(played)}`;
  const edge = played.length > 0 && played.every(({ value }) => value <= sheet.edge);
  const notes = [
    played.length > 0 ? sums : unaimed ? 'Tap a target, then a card' : 'Choose a card',
    leadsTrump(played, attribute.suit) && 'trump flips more',
    byId(sheet.skills, skillId)?.name,
    edge && 'Edge: add a card',
  ];
  const own = `${shownName(attribute)} ${score}`;
  const headline = aimed
    ? attackTitle(weapon && nameOf(weapon), aimed.targets)
    : spell
      ? `${shownName(spell)}: ${costOf(spell)} points`
      : own;
  return { headline, detail: listed([(aimed ?? spell) && nameOf(attribute), ...notes], ' · ') };
}

export function Playing({ sheet, hand, plan }: { sheet: CardSheet; hand: Hand; plan: PlayPlan }): ReactNode {
  const cardPlay = useStore(CardPlay);
  const drafts = useStore(Drafts);
  const view = useCardView();
  const { action, attribute, skillId, cards, aiming, aimed, unaimed } = plan;
  const defending = action?.purpose.kind === 'defence';
  const fighting = aimed !== null || defending || unaimed;
  const ruled = byId(abilitiesOf(view, sheet), action?.ruledId);
  const opponent = useOpposition(plan);
  const facts = [
    ruled && `Play with ${shownName(ruled)}`,
    ruled && attribute && attribute.id !== ruled.id && `${shownName(attribute)} stands in`,
    plan.difficulty !== null && plan.difficulty === action?.difficulty && difficultyText(plan.difficulty),
    opponent && `Against ${opponentName(opponent)}${opponent.value === null ? '' : ` (${signed(opponent.value)})`}`,
    action?.doom[0] && `Doom ${signed(worth(action.doom.map(cardById)))}`,
  ];

  function tap(card: string): void {
    const chosen = toggled(cards, card);
    drafts.change(plan, { cards: edgeAllows(chosen.map(cardById), sheet.edge) ? chosen : [card] });
  }

  return (
    <>
      <OpenActions characterId={sheet.id} action={action} facts={facts} />
      {aiming.fighter && <Weapons sheet={sheet} plan={plan} />}
      <Holding hand={hand} {...summaryOf(sheet, plan)} chosen={cards} trumpSuit={attribute?.suit} onTap={tap}>
        <Risk cards={cards} />
      </Holding>
      {view.gm && <Prospects sheet={sheet} plan={plan} />}
      {!view.gm && !fighting && attribute && <CardChances sheet={sheet} />}
      <TrayFoot characterId={sheet.id} {...{ action, facts }}>
        <DrawButton hand={hand} />
        {!defending && !aimed && !plan.spell && (
          <DeclareButton
            attributes={abilitiesOf(view, sheet)}
            attributeId={plan.ownAttributeId}
            onDeclare={(words, attributeId) => cardPlay.declare(plan, words, attributeId, skillId)}
          />
        )}
        <ActButton
          plan={plan}
          ready={attribute !== undefined && !unaimed && cards.length > 0}
          verb="Play"
          onClick={() => cardPlay.play(plan)}
        />
      </TrayFoot>
    </>
  );
}
