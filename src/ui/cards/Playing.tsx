import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import { edgeAllows, leadsTrump, worth } from '../../rules/cards/hand';
import { attackTitle } from '../../store/play/aiming';
import { CardPlay } from '../../store/play/cards';
import { Drafts } from '../../store/play/drafts';
import { difficultyText } from '../../table/cards/log/names';
import { abilitiesOf } from '../../table/cards/model/ability';
import type { CardSheet } from '../../table/cards/model/sheet';
import { costOf } from '../../table/cards/model/spell';
import type { Hand } from '../../table/cards/model/table';
import { signed } from '../../table/log/phrases';
import { byId, toggled } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { MainButton } from '../controls/MainButton';
import { useStore } from '../controls/stores';
import { DeclareButton } from '../sheet/DeclareButton';
import { OpenActions } from '../sheet/OpenAction';
import { Prospects, Weapons } from './Attacking';
import { DrawButton, Holding } from './Holding';
import { CardChances } from './Picker';
import { type NextPlay, useCardView } from './next-play';

function summaryOf(
  sheet: CardSheet,
  { attribute, skillId, cards, weapon, aimed, unaimed, spell }: NextPlay,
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
  const own = `${nameOf(attribute)} ${score}`;
  const headline = aimed
    ? attackTitle(weapon ? nameOf(weapon) : 'Attack', aimed)
    : spell
      ? `${nameOf(spell)}: ${costOf(spell)} points`
      : own;
  return { headline, detail: [(aimed ?? spell) && nameOf(attribute), ...notes].filter(Boolean).join(' · ') };
}

export function Playing({ sheet, hand, next }: { sheet: CardSheet; hand: Hand; next: NextPlay }): ReactNode {
  const cardPlay = useStore(CardPlay);
  const drafts = useStore(Drafts);
  const view = useCardView();
  const { action, attribute, skillId, cards, aiming, aimed, unaimed } = next;
  const fighting = Boolean(aimed ?? action?.defends) || unaimed;
  const ruled = byId(abilitiesOf(view, sheet), action?.ruledId);
  const opponent = facing(action?.opponent ?? null, attribute?.opposedId);

  function tap(card: string): void {
    const chosen = toggled(cards, card);
    drafts.change(next, { cards: edgeAllows(chosen.map(cardById), sheet.edge) ? chosen : [card] });
  }

  return (
    <>
      <OpenActions
        characterId={sheet.id}
        action={action}
        facts={[
          ruled && `Play with ${nameOf(ruled)}`,
          typeof action?.difficulty === 'number' && difficultyText(action.difficulty),
          opponent && `Against ${opponent.name}${opponent.value === null ? '' : ` (${signed(opponent.value)})`}`,
          action?.doom[0] && `Doom ${signed(worth(action.doom.map(cardById)))}`,
        ]}
      />
      {aiming.fighter && <Weapons sheet={sheet} next={next} />}
      <Holding hand={hand} {...summaryOf(sheet, next)} chosen={cards} trumpSuit={attribute?.suit} onTap={tap} />
      {view.gm && <Prospects sheet={sheet} next={next} />}
      {!view.gm && !fighting && attribute && <CardChances sheet={sheet} />}
      <div className="tray-foot">
        <DrawButton hand={hand} />
        {!action?.defends && !aimed && !next.spell && (
          <DeclareButton
            attributes={abilitiesOf(view, sheet)}
            attributeId={next.ownAttributeId}
            onDeclare={(words, attributeId) => cardPlay.declare(next, words, attributeId, skillId)}
          />
        )}
        <MainButton
          standsFor={action?.id}
          inactive={!attribute || unaimed || cards.length === 0}
          shortcut="r"
          onClick={() => attribute && cardPlay.playCards(next, attribute.id, skillId, cards, next)}
        >
          {action?.defends ? 'Defend' : 'Play'}
        </MainButton>
      </div>
    </>
  );
}
