import { Eye, Smartphone, Sparkles, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { HandOver } from '../../store/play/hand-over';
import { Rulings } from '../../store/play/rulings';
import { ownTest } from '../../table/dice/model/table';
import { awaitsVerdict } from '../../table/entry';
import { gistOf } from '../../table/entry-text';
import { actionOf } from '../../table/model/action';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { optionsOf, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { type Subject, useGameTools } from '../game/screens';
import { usePlace, useView } from '../table/open-table';
import { Queue } from './Queue';
import { type Subjects, useSubjects } from './subject';

function SubjectSwitch({ subject, next, judge }: Subjects): ReactNode {
  const rulings = useStore(Rulings);
  const look =
    'choice min-w-0 flex-1 basis-0 rounded-full px-3 text-sm leading-tight text-soft aria-pressed:font-semibold aria-pressed:text-ink';
  return (
    <div role="group" aria-label="A tap on a difficulty is for" className="flex rounded-full bg-black/25">
      {next?.sheet && (
        <Button className={look} pressed={subject === next} shortcut="n" onClick={() => rulings.turnTo('next')}>
          <span className="line-clamp-2">Next: {nameOf(next.sheet)}</span>
        </Button>
      )}
      {judge?.entry && (
        <Button
          className={look}
          pressed={subject === judge}
          shortcut="j"
          onClick={() => rulings.turnTo(judge.entry.id)}
        >
          <span className="line-clamp-2">
            Judge: {judge.entry.name}’s {gistOf(judge.entry).what}
          </span>
        </Button>
      )}
    </div>
  );
}

function Ruling({ subject }: { subject: Subject }): ReactNode {
  const rulings = useStore(Rulings);
  const view = useView();
  const { OpponentButton } = useGameTools();
  const { target, entry, sheet } = subject;
  const ruled = entry ?? (view.game === 'dice' ? ownTest(view.actions, sheet.id) : actionOf(view.actions, sheet.id));
  const revealed = ruled?.revealed ?? false;
  return (
    <>
      <OpponentButton subject={subject} />
      <Button icon={Eye} pressed={revealed} shortcut="v" onClick={() => rulings.reveal(target, !revealed)}>
        Reveal
      </Button>
      {sheet && (
        <Button icon={Sparkles} shortcut="a" onClick={() => rulings.grant(sheet.id)}>
          Automatic success
        </Button>
      )}
    </>
  );
}

export function GmPanel(): ReactNode {
  const handOver = useStore(HandOver);
  const rulings = useStore(Rulings);
  const { id, gm, roster } = useView();
  const { layout, characterId, go } = usePlace();
  const { Picker, GmButtons } = useGameTools();
  const subjects = useSubjects();
  const { subject, next } = subjects;
  const member = byId(roster, characterId);
  const takeBack = gm?.takeBack ?? null;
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
        {subject && <Picker subject={subject} />}
        <div className="grid grid-cols-[repeat(auto-fill,minmax(min(max(7rem,23%),100%),1fr))] gap-1.5 *:gap-1.5 *:px-2">
          {subject && <Ruling subject={subject} />}
          <GmButtons sheet={next?.sheet ?? null} />
          <Button
            icon={Undo2}
            inactive={takeBack === null}
            shortcut="z"
            onClick={() => takeBack !== null && rulings.takeBack(takeBack)}
          >
            Take back
          </Button>
          {member && !member.npc && (
            <Button
              icon={Smartphone}
              title={`Show only what ${nameOf(member)} may see`}
              onClick={() => handOver.begin(id, member)}
            >
              Hand over
            </Button>
          )}
        </div>
      </div>
    </section>
  );
}

/** On a small screen, a verdict on the result just shown is one tap, with no change of tab. */
export function QuickJudge(): ReactNode {
  const { Picker } = useGameTools();
  const { judge } = useSubjects();
  if (!judge?.entry || !awaitsVerdict(judge.entry)) return null;
  return (
    <div className="border-t bg-black/15 px-3 pt-1 pb-2">
      <p className="mb-1 truncate text-xs text-soft">
        Judge: {judge.entry.name}’s {gistOf(judge.entry).what}
      </p>
      <Picker subject={judge} compact />
    </div>
  );
}
