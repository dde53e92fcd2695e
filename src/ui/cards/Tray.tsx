import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import { coversDamage, edgeAllows, leadsTrump, worth } from '../../rules/cards/hand';
import { CardPlay } from '../../store/play/cards';
import { Drafts } from '../../store/play/drafts';
import { difficultyText } from '../../table/cards/log/names';
import { type CardSheet, scoreOf } from '../../table/cards/model/sheet';
import { type Hand as HandState, handLimit, holdsHand } from '../../table/cards/model/table';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { toggled } from '../controls/ChipSet';
import { deferred, useDeferred } from '../controls/deferred';
import { MainButton } from '../controls/MainButton';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { CardBack } from '../pieces/CardFace';
import { DeclareButton, OpenAction } from '../sheet/OpenAction';
import { ofGame } from '../table/open-table';
import { Hand } from './Hand';
import { type NextPlay, useCardView, useNextPlay } from './next-play';

export const CARD_TOOLS = deferred(() => import('./tools'));

function Piles(): ReactNode {
  const { drawCount, discard } = useCardView();
  const tools = useDeferred(CARD_TOOLS);
  return (
    <Opener
      className="button quiet shrink-0 px-1.5"
      opens={(onClose) => tools && <tools.DiscardDialog onClose={onClose} />}
    >
      <CardBack className="w-6" />
      <span className="text-left text-xs">
        <span className="block">Deck {drawCount}</span> <span className="block">Discards {discard.length}</span>
      </span>
    </Opener>
  );
}

function summaryOf(sheet: CardSheet, { attribute, skillId, cards }: NextPlay, hand: HandState): [string, string] {
  const played = cards.map(cardById);
  if (hand.damage > 0)
    return [`${hand.damage} damage`, `Discard cards worth that much, or the whole hand. Chosen: ${worth(played)}`];
  if (!attribute) return ['Tap an attribute', 'Then a card, then Play'];
  const score = scoreOf(sheet, attribute.id);
  const sums = `${[score, ...played.map(({ value }) => value)].join(' + ')} = ${score + worth(played)}`;
  const edge = played.length > 0 && played.every(({ value }) => value <= sheet.edge);
  const notes = [
    played.length > 0 ? sums : 'Choose a card',
    leadsTrump(played, attribute.suit) && 'trump flips more',
    byId(sheet.skills, skillId)?.name,
    edge && 'Edge: add a card',
  ];
  return [`${nameOf(attribute)} ${score}`, notes.filter(Boolean).join(' · ')];
}

function Holding({ sheet, hand, next }: { sheet: CardSheet; hand: HandState; next: NextPlay }): ReactNode {
  const cardPlay = useStore(CardPlay);
  const drafts = useStore(Drafts);
  const view = useCardView();
  const tools = useDeferred(CARD_TOOLS);
  const { action, attribute, skillId, cards } = next;
  const characterId = sheet.id;
  const wounded = hand.damage > 0;
  const [headline, detail] = summaryOf(sheet, next, hand);
  const ruled = byId(view.attributes, action?.ruledId);
  const opponent = action?.opponent;

  function tap(card: string): void {
    const next = toggled(cards, card);
    drafts.change(characterId, { cards: wounded || edgeAllows(next.map(cardById), sheet.edge) ? next : [card] });
  }

  const covered = coversDamage(cards.map(cardById), hand.damage, view.realDeck ? handLimit(hand) : hand.cards.length);
  return (
    <>
      {action && (
        <OpenAction
          action={action}
          facts={[
            ruled && `Play with ${nameOf(ruled)}`,
            action.difficulty !== null && difficultyText(action.difficulty),
            opponent && `Against ${opponent.name} ${opponent.value ?? ''}`,
          ]}
        />
      )}
      <div className="flex flex-wrap items-center gap-x-2">
        <p className="min-w-0 flex-1 basis-36">
          <span className={`title block truncate text-lg ${wounded ? 'text-bad' : ''}`}>{headline}</span>{' '}
          <span className="hint block">{detail}</span>
        </p>
        {!view.realDeck && <Piles />}
      </div>
      {view.realDeck && tools && <tools.CardKeypad taken={cards} suit={attribute?.suit} onTap={tap} />}
      {(!view.realDeck || cards.length > 0) && (
        <Hand
          cards={view.realDeck ? cards : hand.cards}
          chosen={cards}
          trumpSuit={wounded ? undefined : attribute?.suit}
          onTap={tap}
        />
      )}
      {!view.gm && !wounded && attribute && tools && <tools.CardChances sheet={sheet} />}
      <div className="tray-foot">
        {!view.realDeck && hand.cards.length < handLimit(hand) && (
          <Button onClick={() => cardPlay.refill(characterId)}>Draw</Button>
        )}
        {wounded ? (
          <MainButton
            standsFor={action?.id}
            inactive={!covered || cards.length === 0}
            onClick={() => cardPlay.takeWounds(characterId, cards)}
          >
            Discard
          </MainButton>
        ) : (
          <>
            <DeclareButton
              opens={(onClose) =>
                tools && (
                  <tools.DeclareDialog
                    words={action?.words ?? ''}
                    attributes={view.attributes}
                    attributeId={attribute?.id}
                    onDeclare={(words, attributeId) => cardPlay.declare(characterId, words, attributeId, skillId)}
                    onClose={onClose}
                  />
                )
              }
            />
            <MainButton
              standsFor={action?.id}
              inactive={!attribute || cards.length === 0}
              shortcut="r"
              onClick={() => attribute && cardPlay.playCards(characterId, attribute.id, skillId, cards)}
            >
              Play
            </MainButton>
          </>
        )}
      </div>
    </>
  );
}

export function Tray(props: { sheet: Sheet }): ReactNode {
  const sheet = ofGame(props.sheet, 'cards');
  const view = useCardView();
  const next = useNextPlay(sheet);
  const { action, hand } = next;
  const tools = useDeferred(CARD_TOOLS);

  function content(): ReactNode {
    if (action?.entering) return tools && <tools.RealFlips actionId={action.id} entering={action.entering} />;
    if (hand && holdsHand(view, sheet.id) && handLimit(hand) > 0)
      return <Holding sheet={sheet} hand={hand} next={next} />;
    const member = byId(view.roster, sheet.id);
    const reason = member?.npc
      ? 'is an NPC, and opposes with attributes alone.'
      : member?.present
        ? 'is out, with no cards left, until the GM heals a wound.'
        : 'is not marked present, and holds no hand.';
    return (
      <p className="hint pt-3 pb-5 text-center">
        {nameOf(sheet)} {reason}
      </p>
    );
  }
  return <div className="@container mt-auto shrink-0 space-y-1 border-t px-3 pt-2">{content()}</div>;
}
