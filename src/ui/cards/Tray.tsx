import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import { coversDamage, edgeAllows, leadsTrump, worth } from '../../rules/cards/hand';
import { changeDraft, resetDraft } from '../../store/draft';
import { send } from '../../store/table';
import { difficultyText } from '../../table/cards/names';
import { type CardSheet, scoreOf } from '../../table/cards/sheet';
import { type Hand as HandState, handLimit } from '../../table/cards/table';
import { holdsHand } from '../../table/cards/view';
import type { Intent } from '../../table/command';
import { byId, nameOf } from '../../table/fields';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { toggled } from '../controls/ChipSet';
import { onDemand, useLoaded } from '../controls/on-demand';
import { Opener } from '../controls/Opener';
import { loadLater } from '../later';
import { DeclareButton, OpenAction } from '../sheet/OpenAction';
import { ofGame } from '../table/open-table';
import { CardBack } from './CardFace';
import { Hand } from './Hand';
import { type Planned, useCardView, usePlanned } from './planned';

const CardKeypad = onDemand(loadLater, (later) => later.CardKeypad);
const RealFlips = onDemand(loadLater, (later) => later.RealFlips);
const DiscardDialog = onDemand(loadLater, (later) => later.DiscardDialog);

function Piles(): ReactNode {
  const { drawCount, discard } = useCardView();
  return (
    <Opener className="button quiet shrink-0 px-1.5" opens={(onClose) => <DiscardDialog onClose={onClose} />}>
      <CardBack className="w-6" />
      <span className="text-left text-xs">
        <span className="block">Deck {drawCount}</span> <span className="block">Discards {discard.length}</span>
      </span>
    </Opener>
  );
}

function summaryOf(sheet: CardSheet, { attribute, skillId, cards }: Planned, hand: HandState): [string, string] {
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

function Holding({ sheet, hand, planned }: { sheet: CardSheet; hand: HandState; planned: Planned }): ReactNode {
  const view = useCardView();
  const later = useLoaded(loadLater);
  const { action, attribute, skillId, cards } = planned;
  const characterId = sheet.id;
  const wounded = hand.damage > 0;
  const [headline, detail] = summaryOf(sheet, planned, hand);
  const ruled = byId(view.attributes, action?.ruledId);
  const opponent = action?.opponent;

  function tap(card: string): void {
    const next = toggled(cards, card);
    changeDraft(characterId, { cards: wounded || edgeAllows(next.map(cardById), sheet.edge) ? next : [card] });
  }
  const spend = async (intent: Intent): Promise<void> => {
    if (await send(intent)) resetDraft(characterId, {});
  };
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
      {view.realDeck && <CardKeypad taken={cards} suit={attribute?.suit} onTap={tap} />}
      {(!view.realDeck || cards.length > 0) && (
        <Hand
          cards={view.realDeck ? cards : hand.cards}
          chosen={cards}
          trumpSuit={wounded ? undefined : attribute?.suit}
          onTap={tap}
        />
      )}
      {!view.gm && !wounded && attribute && later && <later.CardChances sheet={sheet} />}
      <div className="tray-foot">
        {!view.realDeck && hand.cards.length < handLimit(hand) && (
          <Button onClick={() => send({ type: 'refill', characterId })}>Draw</Button>
        )}
        {wounded ? (
          <Button
            className="button primary main"
            inactive={!covered || cards.length === 0}
            onClick={() => spend({ type: 'takeWounds', characterId, cards })}
          >
            Discard
          </Button>
        ) : (
          <>
            <DeclareButton
              words={action?.words ?? ''}
              attributes={view.attributes}
              attributeId={attribute?.id}
              intentOf={(words, attributeId) => ({ type: 'declarePlay', characterId, words, attributeId, skillId })}
            />
            <Button
              className="button primary main"
              inactive={!attribute || cards.length === 0}
              shortcut="r"
              onClick={() =>
                attribute && spend({ type: 'play', characterId, attributeId: attribute.id, skillId, cards })
              }
            >
              Play
            </Button>
          </>
        )}
      </div>
    </>
  );
}

export function Tray(props: { sheet: Sheet }): ReactNode {
  const sheet = ofGame(props.sheet, 'cards');
  const view = useCardView();
  const planned = usePlanned(sheet);
  const { action, hand } = planned;

  function content(): ReactNode {
    if (action?.entering) return <RealFlips actionId={action.id} entering={action.entering} />;
    if (hand && holdsHand(view, sheet.id) && handLimit(hand) > 0)
      return <Holding sheet={sheet} hand={hand} planned={planned} />;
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
