import type { ReactNode } from 'react';
import { chanceToMeet, opposedChances, type Spread } from '../../rules/dice/chances';
import type { DiceTest } from '../../rules/dice/pool';
import { judgeValue } from '../../rules/dice/verdict';
import type { Subject } from '../../store/play/rulings';
import { poolText } from '../../table/dice/log/notation';
import type { Opponent } from '../../table/dice/model/action';
import type { RollEntry } from '../../table/dice/model/entry';
import type { DiceSheet } from '../../table/dice/model/sheet';
import { setUpOpponent } from '../../table/dice/plans/pool';
import { opponentName, percent } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { attempt } from '../../table/model/refusal';
import { Chances, Ladder, type Rung } from '../gm/Ladder';
import { ofGame, useSheet } from '../table/open-table';
import { likeliest, OddsChart } from './OddsChart';
import { useSpread } from './spread';
import { useDiceView, usePlanOf } from './use-plan';

/** A run of difficulties from 1. If the pool's likeliest value is past its end, it centres on that, or on the value rolled. */
function rungsFor(
  spread: Spread | null,
  count: number,
  prospect: (difficulty: number) => Rung['prospect'],
  rolled?: number,
): Rung[] {
  const usual = spread ? likeliest(spread) : 1;
  const centred = Math.min((rolled ?? usual) - count / 2, (spread?.highest ?? 0) - count + 1);
  const first = usual <= count ? 1 : Math.max(1, centred);
  return Array.from({ length: count }, (_, index) => ({
    difficulty: first + index,
    prospect: prospect(first + index),
  }));
}

const chanceRungs = (spread: Spread | null, count: number): Rung[] =>
  rungsFor(spread, count, (difficulty) => (spread ? chanceToMeet(spread, difficulty) : undefined));

export function DiceChances({ test }: { test: DiceTest }): ReactNode {
  return <Chances rungs={chanceRungs(useSpread(test), 6)} />;
}

function Opposed({
  own,
  opponent,
  kind,
}: {
  own: Spread | null;
  opponent: Opponent;
  kind: DiceTest['kind'];
}): ReactNode {
  const view = useDiceView();
  const sheet = useSheet(opponent.characterId);
  const result = attempt(() => setUpOpponent(opponent, sheet ? ofGame(sheet, 'dice') : null, kind, view));
  const setup = 'test' in result ? result : null;
  const other = useSpread(setup?.test);
  const chances = own && other && opposedChances(own, other);
  return (
    <p className="flex min-h-12 flex-wrap items-center justify-between gap-x-3 text-sm">
      <span className="truncate text-soft">{setup && `Against ${opponentName(setup)}, ${poolText(setup)}`}</span>
      {chances && (
        <span>
          Win <b>{percent(chances.success)}</b> · Stalemate <b>{percent(chances.stalemate)}</b> · Loss{' '}
          <b>{percent(chances.failure)}</b>
        </span>
      )}
    </p>
  );
}

function NextPicker({ sheet, actionId }: { sheet: DiceSheet; actionId: string | undefined }): ReactNode {
  const { action, setup, choice, difficulty, opponent } = usePlanOf(sheet, byId(useDiceView().actions, actionId));
  const spread = useSpread(setup?.test);

  return (
    <>
      <Ladder rungs={chanceRungs(spread, 12)} subject={{ sheet, action }} />
      {opponent && <Opposed own={spread} opponent={opponent} kind={choice?.kind ?? 'standard'} />}
      {setup ? (
        <OddsChart spread={spread} difficulty={difficulty} />
      ) : (
        <p className="hint grid h-12 place-items-center">Choose a skill to see its exact odds.</p>
      )}
    </>
  );
}

function JudgePicker({ entry, compact }: { entry: RollEntry; compact?: boolean }): ReactNode {
  const { value, test } = entry.side;
  const spread = useSpread(test);
  return (
    <>
      <Ladder
        rungs={rungsFor(spread, compact ? 6 : 12, (difficulty) => judgeValue(value, difficulty) === 'success', value)}
        subject={{ entry }}
      />
      {!compact && <OddsChart spread={spread} difficulty={value} />}
    </>
  );
}

export function Picker({
  subject: { entry, sheet, action },
  compact,
}: {
  subject: Subject;
  compact?: boolean;
}): ReactNode {
  if (sheet) return <NextPicker sheet={ofGame(sheet, 'dice')} actionId={action?.id} />;
  return entry.kind === 'roll' && <JudgePicker entry={entry} compact={compact} />;
}
