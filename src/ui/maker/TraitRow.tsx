import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { HeroMaker } from '../../store/table/hero-maker';
import { kindOf, stepOf, type Trait, valueText } from '../../table/heroes/prices';
import { wordFor } from '../../table/making/words';
import { counted } from '../../table/log/phrases';
import type { View } from '../../table/view';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';

/** A score between − and +, with what it means and what a step costs. */
export function TraitRow({ view, trait, children }: { view: View; trait: Trait; children?: ReactNode }): ReactNode {
  const maker = useStore(HeroMaker);
  const { name, kind, value, highest, price } = trait;
  const stepper = (by: 1 | -1): ReactNode => {
    const next = stepOf(trait, by);
    return (
      <Button
        icon={by > 0 ? Plus : Minus}
        label={`${by > 0 ? 'Raise' : 'Lower'} ${name}`}
        inactive={next === undefined}
        onClick={() => next !== undefined && maker.change({ sheet: trait.at(next) })}
      />
    );
  };
  return (
    <div
      role="group"
      aria-label={name}
      className="flex flex-wrap items-center justify-end gap-x-2 border-b py-2 last:border-0"
    >
      <div className="min-w-0 flex-1 basis-28">
        <p className="title text-lg">{name}</p>
        {children}
        <p className="text-sm">
          <b className={value > highest ? 'text-bad' : 'text-good'}>
            {wordFor(kindOf(view), kind, value)}
            {value > highest && ', past the starting highest'}
          </b>{' '}
          <span className="text-xs text-soft">· {counted(price, 'point')} a step</span>
        </p>
      </div>
      <div className="flex items-center">
        {stepper(-1)}
        <output aria-label={name} className="title min-w-11 text-center text-xl">
          {valueText(view.game, trait, value)}
        </output>
        {stepper(1)}
      </div>
    </div>
  );
}
