import { ClipboardPaste, Pencil, SlidersHorizontal, Spade, UsersRound } from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect, useRef } from 'react';
import { HeroMaker } from '../../store/table/hero-maker';
import { Roster } from '../../store/table/roster';
import { stepName, STEPS, type Way } from '../../table/making/draft';
import { budgetOf } from '../../table/heroes/prices';
import type { View } from '../../table/view';
import { type Closable, Dialog } from '../controls/Dialog';
import { useSelect, useStore } from '../controls/stores';
import { DealStep } from './DealStep';
import { KitStep } from './KitStep';
import { NameStep } from './NameStep';
import { PasteStep } from './PasteStep';
import { ReadyStep } from './ReadyStep';
import { ScoreStep } from './ScoreStep';
import type { StepProps } from './step';
import { StepFoot } from './StepFoot';
import { WayButton } from './WayButton';

const TITLES: Record<Way, string> = {
  ready: 'A ready hero',
  build: 'Build a hero',
  deal: 'Deal me a hero',
  paste: 'Paste a character',
};

const PARTS: Record<ReturnType<typeof stepName>, [heading: string, Step: ComponentType<StepProps>]> = {
  choose: ['Choose one', ReadyStep],
  scores: ['Scores', ScoreStep],
  cards: ['Scores', DealStep],
  text: ['Stat block', PasteStep],
  kit: ['What they can do', KitStep],
  name: ['Who they are', NameStep],
};

function Ways({ view, onBlank }: { view: View; onBlank: () => unknown }): ReactNode {
  const maker = useStore(HeroMaker);
  const way = (to: Way): { name: string; onClick: () => unknown } => ({
    name: TITLES[to],
    onClick: () => maker.begin(to),
  });
  return (
    <div className="grid grid-cols-1 gap-2">
      <WayButton {...way('ready')} leading Icon={UsersRound} about="Choose one, and play." />
      <WayButton {...way('build')} Icon={SlidersHorizontal} about={`Spend ${budgetOf(view)} points as you like.`} />
      {view.game === 'cards' && <WayButton {...way('deal')} Icon={Spade} about="Let the cards give the scores." />}
      <WayButton {...way('paste')} Icon={ClipboardPaste} about="From a stat block." />
      <WayButton name="Blank sheet" Icon={Pencil} about="Fill it in yourself, in the editor." onClick={onBlank} />
    </div>
  );
}

function Step({ view, draft }: StepProps): ReactNode {
  const [heading, Part] = PARTS[stepName(draft)];
  const top = useRef<HTMLHeadingElement>(null);
  // The focus brings the top of a new step into view, and has it read out.
  useEffect(() => top.current?.focus(), []);
  return (
    <>
      <h3 ref={top} tabIndex={-1} className="mb-3 flex scroll-mt-5 flex-wrap items-baseline justify-between gap-x-3">
        <span className="title text-lg text-accent">{heading}</span>{' '}
        <span className="hint">
          Step {draft.step + 1} of {STEPS[draft.way].length}
        </span>
      </h3>
      <Part view={view} draft={draft} />
    </>
  );
}

interface Props extends Closable {
  view: View;
  onMade: (to: { tab: 'sheet' | 'edit'; characterId: string }) => void;
}

export function MakerDialog({ view, onMade, onClose }: Props): ReactNode {
  const maker = useStore(HeroMaker);
  const roster = useStore(Roster);
  const draft = useSelect(HeroMaker, () => maker.draft);

  async function turnTo(tab: 'sheet' | 'edit', adding: Promise<string | null>): Promise<void> {
    const characterId = await adding;
    if (characterId === null) return;
    onClose();
    onMade({ tab, characterId });
  }

  return (
    <Dialog title={draft ? TITLES[draft.way] : 'Make a character'} onClose={onClose}>
      {draft ? (
        <>
          <Step key={`${draft.way} ${draft.step}`} view={view} draft={draft} />
          {stepName(draft) !== 'cards' && (
            <StepFoot view={view} draft={draft} onDone={() => turnTo('sheet', maker.finish())} />
          )}
        </>
      ) : (
        <Ways view={view} onBlank={() => turnTo('edit', roster.addStarter(false, maker.usualName))} />
      )}
    </Dialog>
  );
}
