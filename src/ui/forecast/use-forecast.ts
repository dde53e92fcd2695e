import { useEffect, useState } from 'react';
import { Device } from '../../store/device/device';
import { Forecasts, type Question } from '../../store/play/forecasts';
import type { Forecast } from '../../table/forecast/forecast';
import { castOf, matchupOf } from '../../table/forecast/matchup';
import type { Recruit } from '../../table/model/fight';
import { useSelect, useStore } from '../controls/stores';
import { useSheets, useView } from '../table/open-table';

export interface Forecasting {
  recruits: readonly Recruit[];
  /** The recruits join the fight that is under way. */
  fromHere?: boolean;
}

interface Figures {
  /** Null if a side is empty, and undefined until there is a first figure. */
  forecast: Forecast | null | undefined;
  /** The figures are those of the matchup before, which stay until the new ones come. */
  stale: boolean;
}

const FIGHTS = 10_000;

export function useForecast({ recruits, fromHere = false }: Forecasting, fights: number = FIGHTS): Figures {
  const forecasts = useStore(Forecasts);
  const view = useView();
  const gangUp = useSelect(Device, (device) => device.gangUp);
  const plan = { recruits, fromHere, gangUp };
  const cast = castOf(view, plan);
  const sheets = useSheets(cast);
  const matchup = sheets.length < cast.length ? undefined : matchupOf(view, sheets, plan);
  const question = matchup && JSON.stringify({ matchup, fights } satisfies Question);
  useEffect(() => (question ? forecasts.want(question) : undefined), [question, forecasts]);

  const answer = useSelect(Forecasts, ({ answers }) =>
    question ? answers.get(question) : question === null ? null : undefined,
  );
  const [last, setLast] = useState(answer);
  if (answer !== undefined && answer !== last) setLast(answer);
  return answer === undefined ? { forecast: last ?? undefined, stale: true } : { forecast: answer, stale: false };
}
