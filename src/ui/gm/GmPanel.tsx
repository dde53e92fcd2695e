import { Eye, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../store/play/panel';
import { Rulings, type Subject } from '../../store/play/rulings';
import { gistOf } from '../../table/journal/entry-text';
import { isolated, replyText, shownName } from '../../table/log/phrases';
import { attackOf } from '../../table/model/attack';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { NEXT_ACTION } from '../../table/plans/current-action';
import { Button } from '../controls/Button';
import { StandsFor } from '../controls/StandsFor';
import { useSelect, useStore } from '../controls/stores';
import { useGameScreens } from '../game/screens';
import { Portrait } from '../table/Portrait';
import { GameMark } from '../pieces/GameMark';
import { usePlace, useView } from '../table/open-table';
import { likeliestPart, ShowOpponents, TakeBack } from './TakeBack';
import { isSpoken, meaningOf, replyOf, type Subjects, useSubjects } from './subject';

/** Names the subject. Where the panel could be on something else, the name is one side of a switch. */
function SubjectSwitch({ subject, next, waiting, judge }: Subjects): ReactNode {
  const panel = useStore(Panel);
  if (subject?.sheet && [waiting, next, judge].filter(Boolean).length === 1) {
    const name = nameOf(subject.sheet);
    return (
      <p className="flex min-h-[44px] items-center gap-2.5">
        <Portrait characterId={subject.sheet.id} name={name} />
        <span className="title truncate text-xl">{name}</span>
      </p>
    );
  }
  const look =
    'choice min-w-0 flex-auto rounded-[22px] py-1 px-3 text-sm leading-tight text-soft aria-pressed:font-semibold aria-pressed:text-ink';
  return (
    <div
      role="group"
      aria-label="A tap on a difficulty is for"
      className="flex rounded-[22px] bg-black/25 cramped:flex-col"
    >
      {waiting && (
        <Button className={look} pressed={subject === waiting} onClick={() => panel.turnToNext(waiting.action?.id)}>
          <span className="line-clamp-2">Waiting: {nameOf(waiting.sheet)}</span>
        </Button>
      )}
      {next && (
        <Button className={look} pressed={subject === next} shortcut="n" onClick={() => panel.turnToNext(NEXT_ACTION)}>
          <span className="line-clamp-2">Next: {nameOf(next.sheet)}</span>
        </Button>
      )}
      {judge && (
        <Button className={look} pressed={subject === judge} shortcut="j" onClick={() => panel.turnTo(judge.entry)}>
          <span className="line-clamp-2 cramped:line-clamp-3">
            Judge: {shownName(judge.entry)}’s {gistOf(judge.entry).what}
          </span>
        </Button>
      )}
    </div>
  );
}

function Reveal({ subject }: { subject: Subject }): ReactNode {
  const rulings = useStore(Rulings);
  const revealed = (subject.entry ?? subject.action)?.revealed ?? false;
  return (
    <Button icon={Eye} pressed={revealed} shortcut="v" once onClick={() => rulings.reveal(subject, !revealed)}>
      Reveal
    </Button>
  );
}

export function Grant({ subject }: { subject: Subject | null }): ReactNode {
  const rulings = useStore(Rulings);
  if (!subject?.sheet || replyOf(subject)) return null;
  const tray = { characterId: subject.sheet.id, action: subject.action };
  return (
    <Button icon={Sparkles} shortcut="a" once onClick={() => rulings.grant(tray)}>
      Automatic success
    </Button>
  );
}

export function ResultRulings(): ReactNode {
  const { layout } = usePlace();
  const staged = useSelect(Panel, ({ entry }) => entry);
  if (!staged) return null;
  return (
    <>
      {!(attackOf(staged) && layout === 'wide') && (
        <TakeBack entry={staged} part={likeliestPart(staged)} shortcut="z" />
      )}
      <ShowOpponents entry={staged} />
    </>
  );
}

/** The subject, its ladder and the other rulings on it. The ladder takes whatever height is left. */
export function GmPanel(): ReactNode {
  const { roster, game } = useView();
  const { characterId } = usePlace();
  const { Picker, OpponentButton, Spending } = useGameScreens();
  const subjects = useSubjects();
  const { subject } = subjects;
  const member = byId(roster, characterId);
  const judging = useSelect(Panel, (state) => state.judging);
  const reply = replyOf(subject);
  const words = subject?.action?.words;

  return (
    <section aria-label="GM" className="@container flex flex-1 flex-col gap-1.5 px-3 py-2">
      <SubjectSwitch {...subjects} />
      {words && !subject.action?.call && <p className="line-clamp-2 shrink-0 text-sm italic">“{isolated(words)}”</p>}
      <StandsFor meaning={meaningOf(subject, characterId)}>
        {reply ? (
          <p className="hint py-6 text-center">This roll is to {replyText(reply)}, so it takes no difficulty.</p>
        ) : (
          subject && <Picker subject={subject} />
        )}
        {!subject && member && (
          <p className="hint py-6 text-center">{nameOf(member)} cannot act, and takes no difficulty.</p>
        )}
        {!subject && roster.length === 0 && (
          <div className="m-auto flex max-w-xs flex-col items-center gap-3 py-6 text-center">
            <GameMark game={game} />
            <p className="title text-xl">Nobody is at the table yet</p>
            <p className="hint">Once there is a hero, you set their difficulties here, and see the chance of each.</p>
          </div>
        )}
        {subject && Spending && <Spending subject={subject} />}
        <div className="flex flex-wrap gap-1.5 *:grow *:nth-3:basis-48 empty:hidden">
          {subject && !reply && <OpponentButton subject={subject} />}
          {subject && !reply && <Reveal subject={subject} />}
          {isSpoken(subject) && <Grant subject={subject} />}
          {judging && <ResultRulings />}
        </div>
      </StandsFor>
    </section>
  );
}

/** On a small screen, a verdict on the result just shown is one tap, with no change of tab. */
export function QuickJudge(): ReactNode {
  const { Picker } = useGameScreens();
  const { judge, subject } = useSubjects();
  if (!judge || judge !== subject || (judge.entry.kind === 'roll' && judge.entry.opponent !== null)) return null;
  return (
    <div className="shrink-0 bg-black/15 px-3 py-1.5">
      <p className="sr-only">
        Judge: {shownName(judge.entry)}’s {gistOf(judge.entry).what}
      </p>
      <StandsFor meaning={judge.entry.id}>
        <Picker subject={judge} compact />
      </StandsFor>
    </div>
  );
}
