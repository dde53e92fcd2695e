import { type ReactNode, useState } from 'react';
import { HeroMaker } from '../../store/table/hero-maker';
import { cardName } from '../../table/cards/log/names';
import { cardsOn, clearPlace, placeCard, powerPiles, totalOn } from '../../table/making/deal';
import { purposeOf, wordFor } from '../../table/making/words';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { CardFace, Suit } from '../pieces/CardFace';
import { ofGame } from '../table/open-table';
import type { StepProps } from './step';
import { StepFoot } from './StepFoot';

const HOW = {
  playing: 'Tap a card, then the attribute that gets it.',
  fantasy: 'Tap a card, then the attribute that gets it. Its own suit earns the best code.',
  superhero: 'Tap a card, then where it goes: one to three on each attribute, and the rest on powers.',
};

export function DealStep({ view: anyView, draft }: StepProps): ReactNode {
  const maker = useStore(HeroMaker);
  const view = ofGame(anyView, 'cards');
  const sheet = ofGame(draft.sheet, 'cards');
  const { deal } = draft;
  const hand = cardsOn(deal, null);
  const [tappedId, setTappedId] = useState<string | null>(null);
  const held = byId(hand, tappedId);
  const places = [
    ...view.attributes.map((attribute) => ({ ...attribute, about: purposeOf(attribute.name) })),
    ...powerPiles(view, deal).map((id, at) => ({
      id,
      name: `Power ${at + 1}`,
      suit: null,
      about: 'You choose which in the next step',
    })),
  ];

  function tap(placeId: string): void {
    maker.lay(held ? placeCard(view, deal, held.id, placeId) : clearPlace(deal, placeId));
    setTappedId(null);
  }

  return (
    <>
      <p className="mb-1 text-sm">{HOW[view.deck]}</p>
      <div role="group" aria-label="Places" className="mb-2 grid grid-cols-1 gap-x-4 sm:grid-cols-2">
        {places.map(({ id, name, suit, about }) => {
          const [cards, total] = [cardsOn(deal, id), totalOn(deal, id)];
          const score =
            total > 0 &&
            `${total}${byId(sheet.attributes, id)?.code ?? ''} · ${wordFor(view.deck, 'attribute', total)}`;
          return (
            <Button
              key={id}
              className="flex w-full scroll-mb-52 flex-wrap items-center gap-x-3 border-b py-1.5 text-left hover:bg-ink/5"
              label={`${nameOf({ name })}, ${score || 'no card'}`}
              aria-description={held ? `Takes the ${cardName(held)}` : score ? 'Gives its cards back' : about}
              onClick={() => tap(id)}
            >
              <span className="flex flex-wrap pr-[24px] *:-mr-[24px]">
                {cards.map((card) => (
                  <CardFace key={card.id} card={card} className="w-[46px]" />
                ))}
                {cards.length === 0 && (
                  <span
                    className={`h-[64px] w-[46px] rounded-md border-2 border-dashed ${held ? 'border-accent bg-brass/20' : 'border-edge/60'}`}
                  />
                )}
              </span>
              <span className="min-w-0 flex-1 basis-28">
                <span className="title flex items-center gap-1.5 text-lg">
                  {nameOf({ name })} {suit && <Suit plain suit={suit} className="size-4" />}
                </span>
                <span className="block text-xs text-soft">{about}</span>
                <b className="block text-sm text-good">{score}</b>
              </span>
            </Button>
          );
        })}
      </div>
      <StepFoot
        view={view}
        draft={draft}
        beside={<Button onClick={() => maker.placeTheRest()}>Place them for me</Button>}
      >
        <div
          role="group"
          aria-label="Dealt cards"
          className="mx-auto flex max-w-[296px] flex-wrap justify-center gap-1 pt-1 empty:hidden"
        >
          {hand.map((card) => (
            <Button
              key={card.id}
              className="rounded-md aria-pressed:-translate-y-1.5 aria-pressed:ring-3 aria-pressed:ring-brass"
              label={cardName(card)}
              pressed={card === held}
              onClick={() => setTappedId(card === held ? null : card.id)}
            >
              <CardFace card={card} className="block w-[45px]" />
            </Button>
          ))}
        </div>
      </StepFoot>
    </>
  );
}
