import { type ReactNode, use } from 'react';
import { Drafts } from '../../store/play/drafts';
import { Panel } from '../../store/play/panel';
import { latestResult, openingRecap } from '../../store/table/log-window';
import { OpenTable } from '../../store/table/open-table';
import { useSelect } from '../controls/stores';
import { useGameScreens } from '../game/screens';
import { useView } from '../table/open-table';
import { Recap } from './Recap';
import { RecapAside } from './recap-aside';
import { Telling } from './Telling';

interface Props {
  /** It takes all the spare room of its column, and never shrinks. A small screen has none to spare. */
  fills?: boolean;
  /** A button for the result, which goes at the end of its heading. */
  children?: ReactNode;
}

/**
 * Replays the GM's subject, or for anyone else the latest result, from its saved entry. Unless it fills its column, it
 * is as high as its content: nothing without a result, and one line once the user has turned to something else.
 */
export function Stage({ fills = false, children }: Props): ReactNode {
  const { game, gm } = useView();
  const screens = useGameScreens();
  const story = useSelect(OpenTable, (table) => table.story);
  const subject = useSelect(Panel, (state) => state.entry);
  const latest = useSelect(OpenTable, ({ entries }) => latestResult(entries, story));
  const judging = useSelect(Panel, (state) => state.judging);
  const composing = useSelect(Drafts, (state) => state.composing);
  const recap = useSelect(OpenTable, ({ entries }) => openingRecap(entries));
  const entry = recap && !judging ? null : gm ? subject : latest;
  const aside = use(RecapAside);
  if (!entry && !fills && (!recap || composing || aside)) return null;
  const own = entry?.id === story?.entryId ? story : null;
  return (
    <div
      role="group"
      aria-label="Result"
      className={`lamplit relative flex flex-col overflow-hidden ${fills ? 'min-h-26 flex-[1_0_auto]' : 'shrink-0 text-[min(1rem,5.5vw)]'}`}
    >
      {entry ? (
        <Telling key={`${entry.id} ${String(own?.answerOnly)}`} story={own} {...{ entry, game, screens, fills }}>
          {children}
        </Telling>
      ) : recap ? (
        <Recap entry={recap} />
      ) : (
        <div className="hint absolute inset-0 flex flex-col items-center justify-center gap-3 p-3 text-center">
          <screens.EmptyStage />
        </div>
      )}
    </div>
  );
}
