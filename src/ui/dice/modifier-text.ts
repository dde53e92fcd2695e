import type { Modifier } from '../../table/dice/model/sheet';
import { signed } from '../../table/log/phrases';

export function effectOf({ kind, amount, die }: Modifier): string {
  return kind === 'static' ? `+${amount}d${die}` : `${signed(amount)} ${kind}`;
}

export function damageText({ source, damage }: Modifier): string {
  return source === 'weapon' && damage !== 0 ? `damage ${signed(damage)}` : '';
}
