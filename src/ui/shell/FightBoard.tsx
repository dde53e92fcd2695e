import type { ReactNode } from 'react';
import type { FightView } from '../../table/views/fight';
import { Board } from '../fight/Board';
import { FightButtons } from '../fight/FightButtons';
import { FighterTools } from '../fight/FighterTools';
import { usePlace, useView } from '../table/open-table';

/** The board, with the GM's buttons where the screen has room for them. */
export function FightBoard({ fight }: { fight: FightView }): ReactNode {
  const { gm } = useView();
  const { layout } = usePlace();
  return (
    <Board fight={fight}>
      {gm && layout !== 'wide' && <FighterTools fight={fight} />}
      {gm && <FightButtons fight={fight} />}
    </Board>
  );
}
