import { Eye, Smartphone, Sparkles, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { aimAt } from '../../store/aim';
import { send } from '../../store/table';
import { ownTest } from '../../table/dice/table';
import { gistOf } from '../../table/entry-text';
import { byId, nameOf } from '../../table/fields';
import { actionOf } from '../../table/table-base';
import { Button } from '../controls/Button';
import { Select, optionsOf } from '../controls/Select';
import { useGameTools } from '../table/game-tools';
import { handOver } from '../table/hand-over';
import { usePlace, useView } from '../table/open-table';
import { type Aim, type Aims, awaitsVerdict, useAims } from './aim';
import { Desk } from './Desk';

function AimSwitch({ aim, next, judge }: Aims): ReactNode {
  const look =
    'choice min-w-0 flex-1 basis-0 rounded-full px-3 text-sm leading-tight text-soft aria-pressed:font-semibold aria-pressed:text-ink';
  return (
    <div role="group" aria-label="A tap on a difficulty is for" className="flex rounded-full bg-black/25">
      {next?.sheet && (
        <Button className={look} pressed={aim === next} shortcut="n" onClick={() => aimAt('next')}>
          <span className="line-clamp-2">Next: {nameOf(next.sheet)}</span>
        </Button>
      )}
      {judge?.entry && (
        <Button className={look} pressed={aim === judge} shortcut="j" onClick={() => aimAt(judge.entry.id)}>
          <span className="line-clamp-2">
            Judge: {judge.entry.name}’s {gistOf(judge.entry).what}
          </span>
        </Button>
      )}
    </div>
  );
}

function Ruling({ aim }: { aim: Aim }): ReactNode {
  const view = useView();
  const { OpponentButton } = useGameTools();
  const { target, entry, sheet } = aim;
  const subject = entry ?? (view.game === 'dice' ? ownTest(view.actions, sheet.id) : actionOf(view.actions, sheet.id));
  const revealed = subject?.revealed ?? false;
  return (
    <>
      <OpponentButton aim={aim} />
      <Button
        icon={Eye}
        pressed={revealed}
        shortcut="v"
        onClick={() => send({ type: 'reveal', target, revealed: !revealed })}
      >
        Reveal
      </Button>
      {sheet && (
        <Button icon={Sparkles} shortcut="a" onClick={() => send({ type: 'grant', characterId: sheet.id })}>
          Automatic success
        </Button>
      )}
    </>
  );
}

export function GmPanel(): ReactNode {
  const { id, gm, roster } = useView();
  const { layout, characterId, go } = usePlace();
  const { Picker, GmButtons } = useGameTools();
  const aims = useAims();
  const { aim, next } = aims;
  const member = byId(roster, characterId);
  const takeBack = gm?.takeBack ?? null;
  return (
    <section aria-label="GM" className="@container">
      {layout !== 'wide' && <Desk />}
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
        <AimSwitch {...aims} />
        {aim && <Picker aim={aim} />}
        <div className="grid grid-cols-[repeat(auto-fill,minmax(min(max(7rem,23%),100%),1fr))] gap-1.5 *:gap-1.5 *:px-2">
          {aim && <Ruling aim={aim} />}
          <GmButtons sheet={next?.sheet ?? null} />
          <Button
            icon={Undo2}
            inactive={takeBack === null}
            shortcut="z"
            onClick={() => takeBack !== null && send({ type: 'takeBack', entryId: takeBack })}
          >
            Take back
          </Button>
          {member && !member.npc && (
            <Button
              icon={Smartphone}
              title={`Show only what ${nameOf(member)} may see`}
              onClick={() => handOver(id, member)}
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
  const { judge } = useAims();
  if (!judge?.entry || !awaitsVerdict(judge.entry)) return null;
  return (
    <div className="border-t bg-black/15 px-3 pt-1 pb-2">
      <p className="mb-1 truncate text-xs text-soft">
        Judge: {judge.entry.name}’s {gistOf(judge.entry).what}
      </p>
      <Picker aim={judge} compact />
    </div>
  );
}
