import type { Modifier } from '../../table/dice/sheet';
import { signed } from '../../table/phrases';

export function effectOf({ kind, amount, die }: Modifier): string {
  return kind === 'static' ? `+${amount}d${die}` : `${signed(amount)} ${kind}`;
}
