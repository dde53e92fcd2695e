import { counted, signed } from '../../table/log/phrases';
import type { ConditionKind } from '../../table/model/condition';
import type { Game } from '../../table/model/game';

function modifierText({ modifier, kind }: ConditionKind, game: Game): string {
  if (game === 'dice') return `${kind} ${signed(modifier)}`;
  return `${counted(Math.abs(modifier), 'level')} ${modifier < 0 ? 'harder' : 'easier'}`;
}

export function conditionText(condition: ConditionKind, game: Game): string {
  const { modifier, damage, rounds } = condition;
  return [
    modifier === 0 ? damage === 0 && 'no modifier' : modifierText(condition, game),
    damage !== 0 && `${damage > 0 ? `${damage} damage` : `heals ${-damage}`} a round`,
    rounds && counted(rounds, 'round'),
  ]
    .filter(Boolean)
    .join(', ');
}
