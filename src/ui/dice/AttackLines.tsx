import type { ReactNode } from 'react';
import { DicePlay } from '../../store/play/dice';
import { poolText } from '../../table/dice/log/notation';
import { fixedSkillId } from '../../table/dice/model/action';
import { armed, attacksOf } from '../../table/dice/model/arms';
import { plainChoice } from '../../table/dice/model/setup';
import type { DiceSheet } from '../../table/dice/model/sheet';
import { setUp } from '../../table/dice/plans/pool';
import type { TestPlan } from '../../table/dice/plans/test';
import { nameOf } from '../../table/model/names';
import { attempt } from '../../table/model/refusal';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { damageText } from './modifier-text';
import { useDiceView } from './use-plan';

/** A fighter's weapons, each with the pool that it attacks with. */
export function AttackLines({ sheet, plan }: { sheet: DiceSheet; plan: TestPlan }): ReactNode {
  const dice = useStore(DicePlay);
  const view = useDiceView();
  return attacksOf(sheet).map((attack) => {
    const { skill, weapon } = attack;
    const pool = attempt(() => setUp(armed(sheet, weapon?.id ?? null), plainChoice(skill.id), view));
    return (
      <li key={`${weapon?.id ?? ''} ${skill.id}`}>
        <Button
          className="choice flex w-full items-center gap-x-2 px-2 py-1 text-left cramped:flex-col cramped:items-stretch"
          pressed={weapon === plan.attack?.weapon && skill === plan.attack?.skill}
          onClick={() => dice.chooseAttack(plan, attack, fixedSkillId(plan.action, sheet))}
        >
          <span className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2">
            <span className="title min-w-0 text-lg">{nameOf(weapon ?? skill)}</span>{' '}
            <span className="hint min-w-0">
              {[nameOf(skill), weapon && damageText(weapon)].filter(Boolean).join(', ')}
            </span>
          </span>{' '}
          <span className="max-w-[45%] cramped:max-w-full shrink-0 text-right font-semibold">
            {'test' in pool && poolText(pool)}
          </span>
        </Button>
      </li>
    );
  });
}
