import { type ReactNode, useState } from 'react';
import { Notices } from '../../store/device/notices';
import { Clocks } from '../../store/table/clocks';
import { Pages } from '../../store/table/pages';
import { foesText } from '../../table/log/fight-text';
import type { Recruit } from '../../table/model/fight';
import { byId } from '../../table/model/ids';
import type { TestCall } from '../../table/model/test-call';
import type { Link, LinkedClock, LinkedTest } from '../../table/scenes/link';
import { CallDialog } from '../calls/CallDialog';
import { EditClock } from '../clocks/ClockDialogs';
import { Button, type ButtonProps } from '../controls/Button';
import { useStore } from '../controls/stores';
import { AddFighters } from '../fight/FightButtons';
import { StartDialog } from '../fight/StartDialog';
import { EncounterForecast } from '../forecast/parts';
import { usePlace, useView } from '../table/open-table';
import { LINK_LOOKS } from './link-looks';

interface ChipProps extends Pick<ButtonProps, 'onClick' | 'title'> {
  kind: Link['kind'];
  words: string;
  note?: string;
}

/** The button is as tall as a finger needs, and overlaps the lines around it so that the sentence stays close. */
function LinkChip({ kind, words, note, ...button }: ChipProps): ReactNode {
  const { icon: Icon, word, className } = LINK_LOOKS[kind];
  return (
    <Button
      className="group -my-1.5 inline-flex min-h-[44px] max-w-full min-w-[44px] items-center py-2 text-left align-middle not-italic -outline-offset-4"
      label={`${word}: ${words}${note && kind !== 'missing' ? `, ${note}` : ''}`}
      once
      {...button}
    >
      <span
        className={`flex items-center gap-1.5 rounded-[0.9rem] border px-2.5 py-0.5 text-[0.9375rem] leading-snug font-semibold group-hover:brightness-110 ${className}`}
      >
        <Icon aria-hidden className="size-4!" />
        <span>
          {words} {note && <span className="text-xs font-normal whitespace-nowrap">{note}</span>}
        </span>
      </span>
    </Button>
  );
}

function TestLink({ test, words, alias }: { test: LinkedTest; words: string; alias: string }): ReactNode {
  const pages = useStore(Pages);
  const [start, setStart] = useState<Partial<TestCall> | null>(null);
  return (
    <>
      <LinkChip kind="test" words={words} onClick={() => setStart(pages.callFor(test, alias))} />
      {start && <CallDialog start={start} onClose={() => setStart(null)} />}
    </>
  );
}

function ClockLink({ clock, words }: { clock: LinkedClock; words: string }): ReactNode {
  const clocks = useStore(Clocks);
  const running = byId(useView().clocks, clock.id);
  const [open, setOpen] = useState(false);
  return (
    <>
      <LinkChip
        kind="clock"
        words={words}
        note={running ? `${running.filled} of ${running.size}` : 'start'}
        onClick={() => (running ? setOpen(true) : clocks.start(clock))}
      />
      {open && running && <EditClock clock={running} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What the GM reads beside an encounter before starting it. */
function EncounterNote({ foes }: { foes: Recruit[] }): ReactNode {
  return (
    <>
      <span className="hint">({foesText({ foes }, useView().roster)})</span> <EncounterForecast foes={foes} />
    </>
  );
}

/** In a fight that is under way, the foes join it. */
function EncounterLink({ foes, words }: { foes: Recruit[]; words: string }): ReactNode {
  const { fight } = useView();
  const [dialog, setDialog] = useState<'start' | 'join' | null>(null);
  const onClose = (): void => setDialog(null);
  return (
    <>
      <LinkChip kind="encounter" words={words} onClick={() => setDialog(fight ? 'join' : 'start')} />{' '}
      <EncounterNote foes={foes} />
      {dialog === 'start' && <StartDialog foes={foes} onClose={onClose} />}
      {dialog === 'join' && <AddFighters foes={foes} onClose={onClose} />}
    </>
  );
}

export function SceneLink({ link, alias }: { link: Link; alias: string }): ReactNode {
  const pages = useStore(Pages);
  const notices = useStore(Notices);
  const { go } = usePlace();
  const words = alias || link.name;
  switch (link.kind) {
    case 'page':
      return <LinkChip kind="page" words={words} onClick={() => pages.turnTo(link.id)} />;
    case 'character':
      return <LinkChip kind="character" words={words} onClick={() => go({ tab: 'sheet', characterId: link.id })} />;
    case 'test':
      return <TestLink test={link.test} words={words} alias={alias} />;
    case 'clock':
      return <ClockLink clock={link.clock} words={words} />;
    case 'encounter':
      return <EncounterLink foes={link.foes} words={words} />;
    case 'missing':
      return (
        <LinkChip
          kind="missing"
          words={words}
          note="not found"
          title={link.reason}
          onClick={() => notices.complain(link.reason)}
        />
      );
  }
}
