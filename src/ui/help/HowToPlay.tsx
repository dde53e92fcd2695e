import type { ReactNode } from 'react';
import { DECKS } from '../../rules/cards/decks';
import { sameName } from '../../table/log/fold';
import { capitalised } from '../../table/log/phrases';
import { nameOf } from '../../table/model/names';
import { starterSheet } from '../../table/sheet';
import type { View } from '../../table/view';
import { Suit } from '../pieces/CardFace';
import { Die } from '../pieces/Die';
import { ofGame } from '../table/open-table';
import { tableRules } from './table-rules';

/** Each attribute with its suit, or with the die that a new character has in it. */
function attributesOf(view: View): { id: string; name: string; mark: ReactNode; note: string | false }[] {
  if (view.game === 'cards')
    return view.attributes.map(({ id, name, suit }) => ({
      id,
      name,
      mark: <Suit suit={suit} className="size-[22px] rounded-full bg-ivory p-[3px]" />,
      note: !sameName(name, suit) && capitalised(suit),
    }));
  return ofGame(starterSheet(view, 'new', ''), 'dice').attributes.map(({ id, name, die }) => ({
    id,
    name,
    mark: <Die sides={die} tone="felt" className="size-[32px]" />,
    note: false,
  }));
}

/** One screen of how to play, made from this table's own settings. */
export function HowToPlay({ view }: { view: View }): ReactNode {
  const { steps, facts } = tableRules(view);
  return (
    <div className="grid gap-x-6 gap-y-2 text-[0.8125rem] leading-tight sm:grid-cols-2 sm:text-base sm:leading-snug">
      <div className="felt lamplit flex flex-col justify-center gap-2 rounded-xl p-2.5 sm:gap-4 sm:p-5">
        <h3 className="eyebrow">{view.game === 'dice' ? 'The dice game' : `${DECKS[view.deck].name} deck`}</h3>
        <ul aria-label="Attributes" className="grid grid-cols-2 gap-x-1 gap-y-0.5 sm:gap-y-2 cramped:grid-cols-1">
          {attributesOf(view).map((attribute) => (
            <li key={attribute.id} className="flex items-center gap-1.5">
              <span aria-hidden className="flex shrink-0">
                {attribute.mark}
              </span>
              <span className="min-w-0">
                <b className="font-semibold">{nameOf(attribute)}</b>{' '}
                <span className="inline-block text-xs text-soft sm:block">{attribute.note}</span>
              </span>
            </li>
          ))}
        </ul>
        <ol className="list-decimal space-y-0.5 border-t pt-2 pl-[1.4em] marker:font-semibold marker:text-accent sm:space-y-2 sm:pt-4">
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </div>
      <dl className="space-y-1 sm:space-y-2">
        {Object.entries(facts).map(
          ([name, words]) =>
            words && (
              <div key={name}>
                <dt className="inline font-semibold text-accent">{name}</dt> <dd className="inline">{words}</dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}
