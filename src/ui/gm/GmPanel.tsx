import { Eye, Smartphone, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { HandOver } from '../../store/play/hand-over';
import { Panel } from '../../store/play/panel';
import { Rulings, type Subject } from '../../store/play/rulings';
import { gistOf } from '../../table/journal/entry-text';
import { replyText, shownName } from '../../table/log/phrases';
import { attackOf } from '../../table/model/attack';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { isReply } from '../../table/model/purpose';
import type { MemberSummary } from '../../table/model/roster';
import { NEXT_ACTION } from '../../table/plans/current-action';
import { CallButtons } from '../calls/CallButtons';
import { GiveButton } from '../calls/GiveButton';
import { OracleButton } from '../calls/OracleButton';
import { Button } from '../controls/Button';
import { optionsOf, Select } from '../controls/Select';
import { StandsFor } from '../controls/StandsFor';
import { useSelect, useStore } from '../controls/stores';
import { StartFight } from '../fight/StartFight';
import { useGameScreens } from '../game/screens';
import { usePlace, useView } from '../table/open-table';
import { More } from './More';
import { OtherDifficulty } from './OtherDifficulty';
import { Queue } from './Queue';
import { likeliestPart, ShowOpponents, TakeBack } from './TakeBack';
import { type Subjects, useSubjects } from './subject';

function SubjectSwitch({ subject, next, waiting, judge }: Subjects): ReactNode {
  const panel = useStore(Panel);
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

function Ruling({ subject }: { subject: Subject }): ReactNode {
  const rulings = useStore(Rulings);
  const { OpponentButton } = useGameScreens();
  const revealed = (subject.entry ?? subject.action)?.revealed ?? false;
  return (
    <>
      <OpponentButton subject={subject} />
      <Button icon={Eye} pressed={revealed} shortcut="v" once onClick={() => rulings.reveal(subject, !revealed)}>
        Reveal
      </Button>
    </>
  );
}

export function GmPanel(): ReactNode {
  const handOver = useStore(HandOver);
  const rulings = useStore(Rulings);
  const { id, roster, fight } = useView();
  const { layout, characterId, go } = usePlace();
  const { Picker, GmButtons, Spending } = useGameScreens();
  const subjects = useSubjects();
  const { subject, next } = subjects;
  const member = byId(roster, characterId);
  const staged = useSelect(Panel, ({ entry }) => entry);
  const judging = useSelect(Panel, (state) => state.judging);
  const purpose = subject?.action?.purpose;
  // A defence with cards is a play of its own, which can have a difficulty.
  const answers = isReply(purpose) && purpose.entryId !== null ? purpose : undefined;
  const handTo = async (character: MemberSummary): Promise<void> => {
    if (next) await rulings.passOn({ characterId: character.id, action: next.action });
    handOver.begin(id, character);
  };
  const spoken = purpose && purpose.kind !== 'next';
  const grant = subject?.sheet && !answers && (
    <Button
      icon={Sparkles}
      shortcut="a"
      once
      onClick={() => rulings.grant({ characterId: subject.sheet.id, action: subject.action })}
    >
      Automatic success
    </Button>
  );
  const forResult = staged && (
    <>
      {!(attackOf(staged) && layout === 'wide') && (
        <TakeBack entry={staged} part={likeliestPart(staged)} shortcut="z" />
      )}
      <ShowOpponents entry={staged} />
    </>
  );

  return (
    <section aria-label="GM" className="@container">
      {layout !== 'wide' && <Queue />}
      <div className="space-y-2 p-3">
        {layout !== 'wide' && characterId !== null && (
          <Select
            bare
            label="Character"
            value={characterId}
            options={optionsOf(roster)}
            onChange={(chosen) => go({ characterId: chosen })}
          />
        )}
        <SubjectSwitch {...subjects} />
        <StandsFor meaning={subject?.entry?.id ?? (spoken ? subject.action?.id : characterId)}>
          {answers ? (
            <p className="hint py-6 text-center">This roll is to {replyText(answers)}, so it takes no difficulty.</p>
          ) : (
            subject && <Picker subject={subject} />
          )}
          {!subject && member && (
            <p className="hint py-6 text-center">{nameOf(member)} cannot act, and takes no difficulty.</p>
          )}
          {subject && Spending && <Spending subject={subject} />}
          <div className="flex flex-wrap gap-1.5 *:grow empty:hidden">
            {subject && !answers && <Ruling subject={subject} />}
            {spoken && grant}
            {judging && forResult}
          </div>
          <More
            beside={
              <>
                <CallButtons className="button quiet" />
                {!fight && <StartFight />}
              </>
            }
          >
            {subject && !answers && <OtherDifficulty subject={subject} />}
            {!spoken && grant}
            <GmButtons sheet={next?.sheet ?? null} />
            <GiveButton />
            <OracleButton />
            {!judging && forResult}
            {member && !member.npc && (
              <Button
                icon={Smartphone}
                title={`Show only what ${nameOf(member)} may see`}
                once
                onClick={() => handTo(member)}
              >
                Hand over
              </Button>
            )}
          </More>
        </StandsFor>
      </div>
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
