import type { Modifier } from '../../table/dice/model/sheet';
import { signed } from '../../table/log/phrases';

export function effectOf({ kind, amount, die }: Modifier): string {
  return kind === 'static' ? `+${amount}d${die}` : `${signed(amount)} ${kind}`;
}
