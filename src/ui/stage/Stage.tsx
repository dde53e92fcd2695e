import type { ReactNode } from 'react';
import { Panel } from '../../store/play/panel';
import { isStaged, openingRecap } from '../../store/table/log-window';
import { OpenTable } from '../../store/table/open-table';
import { byId } from '../../table/model/ids';
import { useSelect } from '../controls/stores';
import { useGameScreens } from '../game/screens';
import { useView } from '../table/open-table';
import { Recap } from './Recap';
import { Telling } from './Telling';

/** Replays the GM's subject, or for anyone else the latest result, from its saved entry. */
export function Stage({
  className,
  onlyWithResult,
  children,
}: {
  className: string;
  onlyWithResult?: boolean;
  children?: ReactNode;
}): ReactNode {
  const { game, gm } = useView();
  const screens = useGameScreens();
  const story = useSelect(OpenTable, (table) => table.story);
  const subject = useSelect(Panel, (state) => state.entry);
  const latest = useSelect(OpenTable, ({ entries }) => byId(entries ?? [], story?.entryId) ?? entries?.find(isStaged));
  const judging = useSelect(Panel, (state) => state.judging);
  const recap = useSelect(OpenTable, ({ entries }) => openingRecap(entries));
  const entry = recap && !judging ? null : gm ? subject : latest;
  if (!entry && !recap && onlyWithResult) return null;
  const own = entry?.id === story?.entryId ? story : null;
  return (
    <div role="group" aria-label="Result" className={`lamplit relative flex flex-col overflow-hidden ${className}`}>
      {entry ? (
        <Telling
          key={`${entry.id} ${String(own?.answerOnly)}`}
          entry={entry}
          story={own}
          game={game}
          screens={screens}
        />
      ) : recap ? (
        <Recap entry={recap} />
      ) : (
        <div className="hint absolute inset-0 flex flex-col items-center justify-center gap-3 p-3 text-center">
          <screens.EmptyStage />
        </div>
      )}

      {children}
    </div>
  );
}
