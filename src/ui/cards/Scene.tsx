import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import { worth } from '../../rules/cards/hand';
import { houseEffect } from '../../table/cards/log/entry-text';
import type { PlayEntry } from '../../table/cards/model/entry';
import type { Entry } from '../../table/entry';
import { capitalised } from '../../table/log/phrases';
import { answerOfAura } from '../../table/model/question';
import type { SceneProps } from '../game/screens';
import { CardBack, CardFace, cardLabel } from '../pieces/CardFace';
import { Figure } from '../stage/Figure';
import { Moving } from '../stage/Moving';
import { useBox } from '../stage/box';

/** A card on the table: from the hand on beat 0, or turned from the deck on a later one. */
interface Laid {
  id: string;
  beat: number;
  caption: string;
  counts: boolean;
}

function laidIn(entry: PlayEntry): Laid[] {
  const { played, house, flips, total } = entry;
  const turned = [
    ...(house === null ? [] : [{ id: house, caption: 'House', counts: false }]),
    ...flips.map((id) => ({ id, caption: 'Flip', counts: true })),
  ];
  return [
    ...(total === null ? [] : played).map((id) => ({ id, beat: 0, caption: 'Played', counts: true })),
    ...turned.map((card, index) => ({ ...card, beat: index + 1 })),
  ];
}

function laidOut(entry: Entry): Laid[] {
  if (entry.kind === 'play') return laidIn(entry);
  return entry.kind === 'cards'
    ? entry.cards.map((id) => ({ id, beat: entry.event === 'aura' ? 1 : 0, caption: '', counts: false }))
    : [];
}

export function beatsOf(entry: Entry): number {
  return 1 + Math.max(0, ...laidOut(entry).map(({ beat }) => beat));
}

const at = (x: number, y: number): string => `translate(${x}px, ${y}px)`;

// A card turns over in two dimensions, since WebKit without a GPU draws nothing of one turned in three.
const BACK_NARROWS = ['scaleX(1)', 'scaleX(0)', 'scaleX(0)'];
const FACE_WIDENS = ['scaleX(0)', 'scaleX(0)', 'scaleX(1)'];

const CAPTION = 18;
/** On a lower stage the cards need all the height. */
const CAPTIONED_FROM = 80;
/** Cards shrink to this width, and then overlap. */
const SMALLEST = 64;

function Spread({
  laid,
  trumpSuit,
  beat,
  live,
}: { laid: Laid[]; trumpSuit?: string } & Pick<SceneProps, 'beat' | 'live'>): ReactNode {
  const [ref, box] = useBox();
  const { width: room, height } = box ?? { width: 0, height: 0 };
  const sideBySide = Math.max(SMALLEST, room / (1.1 * laid.length));
  const under = height < CAPTIONED_FROM ? 0 : CAPTION;
  const width = Math.min((Math.min(height, 320) - under) / 1.4, room / 2.5, sideBySide);
  const step = Math.min(width * 1.1, (room - width) / Math.max(1, laid.length - 1));
  const left = (room - width - step * (laid.length - 1)) / 2;
  return (
    <div
      ref={ref}
      role="img"
      aria-label={laid.map(({ id, caption }) => `${caption} ${cardLabel(cardById(id))}`).join('; ') || 'No cards'}
      className="relative min-h-[4.75em] min-w-0 flex-1 self-stretch"
    >
      {box &&
        laid.map(({ id, beat: due, caption, counts }, index) => {
          const card = cardById(id);
          const x = left + index * step;
          const from = due === 0 ? at(0, height) : at(room - x, 0);
          const turns = live && due > 0;
          return (
            due <= beat && (
              <div
                key={id}
                data-card={id}
                className="absolute"
                style={{ left: x, top: (height - width * 1.4 - under) / 2, width }}
              >
                <Moving through={live && [from, at(0, 0)]} className="relative">
                  <Moving through={turns && FACE_WIDENS}>
                    <CardFace card={card} trump={counts && card.suit === trumpSuit} />
                  </Moving>
                  {turns && (
                    <Moving through={BACK_NARROWS} className="absolute inset-0">
                      <CardBack />
                    </Moving>
                  )}
                </Moving>
                {step > 40 && under > 0 && (
                  <p className="text-center text-xs leading-[18px] whitespace-nowrap text-soft">{caption}</p>
                )}
              </div>
            )
          );
        })}
    </div>
  );
}

export function Scene({ entry, beat, done, live, landed }: SceneProps): ReactNode {
  const laid = laidOut(entry);
  if (entry.kind !== 'play') {
    const [aura] = entry.kind === 'cards' && entry.event === 'aura' ? entry.cards.map(cardById) : [];
    return (
      <>
        <Spread {...{ laid, beat, live }} />
        {aura && (
          <p className={`title w-[4em] text-center text-[1.75em] text-accent ${done ? '' : 'invisible'}`}>
            {capitalised(answerOfAura(aura.aura, 'question' in entry ? entry.question?.likelihood : undefined))}
          </p>
        )}
      </>
    );
  }
  const { attribute, total, house, target } = entry;
  const counted = laid.filter((card) => card.counts && card.beat < landed).map(({ id }) => cardById(id));
  return (
    <>
      <p className="flex max-w-[7em] min-w-[4.5em] shrink-0 flex-col items-center">
        <span className="title text-[2em] leading-none">{attribute.value}</span>{' '}
        <span className="max-w-full truncate text-[0.75em] text-soft">{attribute.name}</span>
      </p>
      <Spread {...{ laid, beat, live }} trumpSuit={attribute.suit} />
      <div className="text-center">
        <Figure
          value={total === null ? null : attribute.value + worth(counted)}
          unit={done && target !== null ? `target ${target}` : 'total'}
          live={live}
          done={done}
        />
        {house !== null && (
          <p className={`text-[0.75em] text-soft ${landed > 1 ? '' : 'invisible'}`}>{houseEffect(entry)}</p>
        )}
      </div>
    </>
  );
}

export function EmptyStage(): ReactNode {
  return (
    <>
      <div className="flex">
        <CardBack className="w-14 -rotate-6" />
        <CardBack className="-ml-11 w-14 rotate-3" />
      </div>
      <p>A card of the attribute’s suit is trump, and flips more from the deck.</p>
    </>
  );
}
