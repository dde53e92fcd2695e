import { type ContestEntry, ranking } from '../model/contest';
import { valueText } from './entry-text';
import { sideSteps } from './steps';

export function contestSteps({ contestants }: ContestEntry): string[] {
  const ranked = ranking(contestants);
  return [
    ...ranked.map(({ place, name, side }) => `Place ${place}: ${name}, ${valueText(side)}`),
    ...contestants
      .filter(({ side }) => !side)
      .map(({ name, withdrawn }) => (withdrawn ? `${name} withdrew` : `Waiting for ${name}`)),
    ...ranked.flatMap(({ name, side }) => [`${name} rolls`, ...sideSteps(side)]),
  ];
}
