import type { Forecast } from '../../table/forecast/forecast';
import { Forecaster } from '../../table/forecast/forecaster';
import type { Matchup } from '../../table/forecast/matchup';

export interface Question {
  matchup: Matchup;
  fights: number;
}

/** A question as its JSON, with its latest figures. */
export type Answer = [question: string, forecast: Forecast];

/** A step takes a few milliseconds, so a new question never waits long. */
const ATTACKS_A_STEP = 3000;
/** Figures are sent again when they rest on this many times the fights, since each report costs the page a render. */
const GROWTH = 32;

/** The worker's list of forecasts. Each gets a first figure before any is refined. */
export class ForecastQueue {
  #jobs = new Map<string, { forecaster?: Forecaster; reported: number }>();

  get isIdle(): boolean {
    return this.#jobs.size === 0;
  }

  /** Replaces the list. Work on any question that is left out is dropped. */
  want(questions: readonly string[]): void {
    this.#jobs = new Map(questions.map((question) => [question, this.#jobs.get(question) ?? { reported: 0 }]));
  }

  /** Does a little work, and gives any figures that are worth sending. */
  step(): Answer | undefined {
    const jobs = [...this.#jobs];
    const [question, job] = jobs.find(([, { reported }]) => reported === 0) ?? jobs[0] ?? [];
    if (question === undefined || !job) return undefined;
    if (!job.forecaster) {
      const { matchup, fights } = JSON.parse(question) as Question;
      job.forecaster = new Forecaster(matchup, fights);
    }
    const { forecaster } = job;
    forecaster.play(ATTACKS_A_STEP);
    if (forecaster.done) this.#jobs.delete(question);
    else if (forecaster.fights < job.reported * GROWTH) return undefined;
    job.reported = forecaster.fights;
    return [question, forecaster.forecast()];
  }
}
