import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { TableSettings } from '../../store/table/settings';
import { budgetOf, kindOf, pricesOf } from '../../table/heroes/prices';
import { counted } from '../../table/log/phrases';
import { LIMITS } from '../../table/model/limits';
import { MOST_POINTS, type Prices, USUAL_PRICES } from '../../table/model/price-list';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { EnteredNumber } from '../controls/NumberField';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

/** A figure with no label for a game is not used in it. */
type Figure = [field: keyof Prices, dice: string | null, cards: string | null, max?: number];

const FIGURES: Record<string, Figure[]> = {
  Budget: [
    ['perAttribute', 'For each attribute', 'For each attribute'],
    ['extra', 'And besides', 'And besides'],
  ],
  Prices: [
    ['attribute', 'A die size', 'A point of attribute'],
    ['skill', 'A skill rank', 'A skill'],
    ['intensity', null, 'A point of intensity'],
    ['edge', null, 'Edge (0: not sold)'],
    ['handSize', null, 'Hand size (0: not sold)'],
  ],
  'At the start': [
    ['freeScore', 'Free die, in sides', 'Free score', LIMITS.cardAttribute],
    ['highestScore', 'Highest die, in sides', 'Highest score', LIMITS.cardAttribute],
    ['highestRank', 'Highest rank', null, LIMITS.pool],
    ['freeEdge', null, 'Free Edge', LIMITS.edge],
    ['freeHandSize', null, 'Free hand size', LIMITS.handSize],
  ],
};

export function PricesDialog({ onClose }: Closable): ReactNode {
  const settings = useStore(TableSettings);
  const view = useView();
  const [kind, prices] = [kindOf(view), pricesOf(view)];
  return (
    <Dialog title="Budget and prices" onClose={onClose}>
      <p role="status">
        A new hero has <b>{counted(budgetOf(view), 'point')}</b>. Experience buys at the same prices.
      </p>
      {Object.entries(FIGURES).map(([title, figures]) => (
        <Section key={title} title={title}>
          <div className="grid grid-cols-2 items-end gap-3 cramped:grid-cols-1">
            {figures.map(([field, dice, cards, max = MOST_POINTS]) => {
              const label = view.game === 'dice' ? dice : cards;
              return (
                label && (
                  <EnteredNumber
                    key={field}
                    {...{ label, max }}
                    min={0}
                    value={prices[field]}
                    onChange={(value) => settings.setPrices(kind, { [field]: value })}
                  />
                )
              );
            })}
          </div>
        </Section>
      ))}
      <Button icon={RotateCcw} once onClick={() => settings.setPrices(kind, USUAL_PRICES[kind])}>
        Use the usual figures
      </Button>
    </Dialog>
  );
}
