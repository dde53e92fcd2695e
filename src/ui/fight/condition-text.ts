import { counted, signed } from '../../table/log/phrases';
import type { ConditionKind } from '../../table/model/condition';
import type { Game } from '../../table/model/game';

function effectText({ modifier, kind }: ConditionKind, game: Game): string {
  if (modifier === 0) return 'no modifier';
  if (game === 'dice') return `${kind} ${signed(modifier)}`;
  return `${counted(Math.abs(modifier), 'level')} ${modifier < 0 ? 'harder' : 'easier'}`;
}

export function conditionText(condition: ConditionKind, game: Game): string {
  return `${effectText(condition, game)}${condition.rounds ? `, ${counted(condition.rounds, 'round')}` : ''}`;
}
