import { type ReactNode, useEffect } from 'react';
import { createSample } from '../../store/session';
import type { Game } from '../../table/fields';
import { goTo, tablePath } from '../routes';

export function TrySample({ game }: { game: Game }): ReactNode {
  useEffect(() => {
    void createSample(game).then((id) => goTo(id ? tablePath(id) : '/', true));
  }, [game]);
  return <div className="felt flex-1" />;
}
