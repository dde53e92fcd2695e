import type { ReactNode } from 'react';
import { Device } from '../../store/device/device';
import { type Forecast, marginOf, wordFor } from '../../table/forecast/forecast';
import { MOST_ROUNDS } from '../../table/forecast/stance';
import { counted, listed, percent, shownName } from '../../table/log/phrases';
import type { Recruit } from '../../table/model/fight';
import { byId } from '../../table/model/ids';
import { Check } from '../controls/Check';
import { useSelect, useStore } from '../controls/stores';
import { useView } from '../table/open-table';
import { Portrait } from '../table/Portrait';
import { CountChart } from './CountChart';
import { likelihood } from './figures';
import { type Forecasting, useForecast } from './use-forecast';

/** With more, the notes would crowd out the figures. */
const MOST_NOTES = 5;

function Headline({ forecast, fromHere }: { forecast: Forecast; fromHere: boolean }): ReactNode {
  const { word, meaning } = wordFor(forecast);
  const { usual, low, high } = forecast.rounds;
  const rounds = `${fromHere ? 'more ' : ''}${usual === 1 ? 'round' : 'rounds'}`;
  const figures = [
    [likelihood(forecast.win), 'heroes win'],
    [word, meaning],
    [usual, low < high ? `${rounds}; mostly ${low} to ${high}` : rounds],
  ];
  return (
    <p className="grid grid-cols-3 gap-2 text-center cramped:grid-cols-1">
      {figures.map(([figure, words], at) => (
        <span key={at}>
          <b className="title block text-[1.625rem] whitespace-nowrap text-accent">{figure}</b>{' '}
          <span className="block min-h-[2lh] text-xs text-soft">{words}</span>{' '}
        </span>
      ))}
    </p>
  );
}

function Downs({ down }: Pick<Forecast, 'down'>): ReactNode {
  return (
    <ul aria-label="Chance of ending down" className="space-y-1.5">
      {down.map(({ id, characterId, name, chance }) => (
        <li key={id} className="flex items-center gap-2 text-sm cramped:flex-wrap">
          <Portrait characterId={characterId} name={name} className="text-xs" />
          <span className="title line-clamp-2 w-28 grow">{name}</span>{' '}
          <span className="h-1.5 w-12 grow overflow-hidden rounded-full bg-black/25">
            <span className="block h-full bg-bad" style={{ width: `${chance * 100}%` }} />
          </span>
          <span className="min-w-20 text-right whitespace-nowrap">{likelihood(chance)} down</span>
        </li>
      ))}
    </ul>
  );
}

function Notes({ forecast: { harmless, leftOut, undecided } }: { forecast: Forecast }): ReactNode {
  const { roster } = useView();
  const named = (id: string): string => shownName(byId(roster, id) ?? { name: '' });
  const anyOf = new Intl.ListFormat('en', { type: 'disjunction' });
  const notes = [
    ...harmless
      .slice(0, MOST_NOTES)
      .map(({ characterId, targetIds }) => `${named(characterId)} cannot hurt ${anyOf.format(targetIds.map(named))}.`),
    harmless.length > MOST_NOTES && `${harmless.length - MOST_NOTES} more cannot hurt someone.`,
    undecided >= 0.005 && `${percent(undecided)} of the fights are undecided after ${MOST_ROUNDS} rounds.`,
    leftOut.length > 0 && `Left out, since NPCs play no cards: ${listed(leftOut)}.`,
  ].filter(Boolean);
  return notes.length > 0 && <p className="rounded-lg bg-raised px-3 py-2 text-sm">{notes.join(' ')}</p>;
}

interface Props extends Forecasting {
  /** The kind of foe whose number the chart varies. */
  foe?: Recruit;
  onChange?: (foe: Recruit) => void;
}

export function ForecastPanel({ recruits, fromHere = false, foe, onChange }: Props): ReactNode {
  const device = useStore(Device);
  const gangUp = useSelect(Device, (settings) => settings.gangUp);
  const { game } = useView();
  const { forecast, stale } = useForecast({ recruits, fromHere });
  return (
    <section aria-label="Forecast" className="felt lamplit space-y-3 rounded-xl px-4 pt-3 pb-2">
      <h3 className="eyebrow">Forecast</h3>
      {forecast === null && <p className="hint pb-2">Choose heroes and foes to see how the fight is likely to go.</p>}
      {forecast && (
        <>
          {/* A screen reader hears the headline once, when it is final. */}
          <div role="status" aria-label="Outlook" data-stale={stale} aria-busy={stale || !forecast.done}>
            <Headline forecast={forecast} fromHere={fromHere} />
          </div>
          <Downs down={forecast.down} />
          <Notes forecast={forecast} />
        </>
      )}
      {forecast !== null && foe && onChange && <CountChart {...{ recruits, fromHere, foe, onChange }} />}
      {forecast && (
        <div>
          <p className="text-xs text-soft">
            {forecast.fights.toLocaleString('en')} fights, to within {counted(marginOf(forecast), 'point')}. Everyone
            uses their best attack on each turn, in order: heroes at the weakest foe, and foes at{' '}
            {gangUp ? 'the weakest hero' : 'any hero'}. Nobody flees, heals or casts
            {game === 'cards' && ', and you spend no Doom'}.
          </p>
          <Check checked={gangUp} onChange={(on) => device.set({ gangUp: on })}>
            Foes gang up
          </Check>
        </div>
      )}
    </section>
  );
}
