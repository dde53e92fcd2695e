import { uncertain } from '../../rules/chance';
import { percent } from '../../table/log/phrases';

/** However many fights went one way, a forecast cannot show that all would. */
export function likelihood(share: number): string {
  return percent(uncertain(share));
}
