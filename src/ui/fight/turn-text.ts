import { isolated } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import type { Seat } from '../../table/model/seat';
import type { FightView } from '../../table/views/fight';

export function turnText({ fighters, turnId }: FightView, seat: Seat): string {
  const acting = byId(fighters, turnId);
  if (!acting) return 'Nobody’s turn';
  return seat.role === 'player' && seat.characterId === acting.id ? 'Your turn' : `${isolated(acting.name)}’s turn`;
}
