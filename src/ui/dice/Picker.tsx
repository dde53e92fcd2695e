import type { ReactNode } from 'react';
import { chanceToMeet, opposedChances, type Spread } from '../../rules/dice/chances';
import type { DiceTest } from '../../rules/dice/pool';
import { judgeValue } from '../../rules/dice/verdict';
import { Actions } from '../../store/play/actions';
import { DicePlay } from '../../store/play/dice';
import type { Subject } from '../../store/play/rulings';
import { poolText } from '../../table/dice/log/notation';
import { fixedSkillId, type Opponent } from '../../table/dice/model/action';
import type { RollEntry } from '../../table/dice/model/entry';
import type { DiceSheet } from '../../table/dice/model/sheet';
import { setUpOpponent } from '../../table/dice/plans/pool';
import { planTest } from '../../table/dice/plans/test';
import { opponentName, percent } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { attempt } from '../../table/model/refusal';
import { useStore } from '../controls/stores';
import { Chances, Ladder, type Rung } from '../gm/Ladder';
import { SubjectChips } from '../gm/SubjectChips';
import { ofGame, useSheet } from '../table/open-table';
import { OddsChart } from './OddsChart';
import { useSpread } from './spread';
import { useDiceView, usePlanOf } from './use-plan';

const RUNGS = 6;

/**
 * The difficulties that matter for a pool: those around its even chance, further apart for a pool whose values range
 * widely. A value that was rolled beyond them brings them to itself.
 */
function difficultiesFor(spread: Spread | null, rolled?: number): number[] {
  const hardestAt = (chance: number): number =>
    spread?.odds.findLastIndex((_, value) => chanceToMeet(spread, value) >= chance) ?? 1;
  const step = Math.max(1, Math.floor((hardestAt(0.05) - hardestAt(0.95)) / (RUNGS - 1)));
  const around = (middle: number): number[] =>
    Array.from({ length: RUNGS }, (_, index) => Math.max(1, middle - 2 * step) + index * step);
  const usual = around(hardestAt(0.5));
  const beyond = rolled !== undefined && (rolled < Math.min(...usual) || rolled > Math.max(...usual));
  return beyond ? around(rolled) : usual;
}

const chanceRungs = (spread: Spread | null): Rung[] =>
  difficultiesFor(spread).map((difficulty) => ({
    difficulty,
    prospect: spread ? chanceToMeet(spread, difficulty) : undefined,
  }));

export function DiceChances({ test }: { test: DiceTest }): ReactNode {
  return <Chances rungs={chanceRungs(useSpread(test))} />;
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
  const actions = useStore(Actions);
  const dice = useStore(DicePlay);
  const view = useDiceView();
  const plan = usePlanOf(sheet, byId(view.actions, actionId));
  const { action, choice, difficulty, opponent } = plan;
  // Until a skill is chosen, the ladder has the odds of the sheet's first.
  const { setup } = choice ? plan : planTest(view, sheet, action, { skillId: sheet.skills[0]?.id });
  const spread = useSpread(setup?.test);

  // Once an action has its skill, what is left to rule on is the attribute.
  return (
    <>
      {fixedSkillId(action, sheet) === undefined ? (
        <SubjectChips
          label="Skill for this action"
          characterId={sheet.id}
          rows={sheet.skills}
          chosenId={choice?.skillId}
          onChoose={(skill) => dice.chooseSkill(plan, undefined, skill)}
        />
      ) : (
        <SubjectChips
          label="Attribute for this action"
          characterId={sheet.id}
          rows={sheet.attributes}
          chosenId={plan.attributeId}
          onChoose={({ id }) => actions.chooseAttribute(plan, id)}
        />
      )}
      <Ladder rungs={chanceRungs(spread)} subject={{ sheet, action }} />
      {opponent && <Opposed own={spread} opponent={opponent} kind={choice?.kind ?? 'standard'} />}
      <p className="text-xs text-soft">
        {setup ? `Chances are for ${setup.skill}, with ${poolText(setup)}.` : 'Choose a skill to see its exact odds.'}
      </p>
      <OddsChart spread={spread} difficulty={difficulty} />
    </>
  );
}

function JudgePicker({ entry, compact }: { entry: RollEntry; compact?: boolean }): ReactNode {
  const { value, test } = entry.side;
  const spread = useSpread(test);
  return (
    <>
      <Ladder
        rungs={difficultiesFor(spread, value).map((difficulty) => ({
          difficulty,
          prospect: judgeValue(value, difficulty) === 'success',
        }))}
        subject={{ entry }}
        compact={compact}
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
