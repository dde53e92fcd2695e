import type { ReactNode } from 'react';
import { DicePlay } from '../../store/play/dice';
import { poolText } from '../../table/dice/log/notation';
import { type Attack, attacksOf } from '../../table/dice/model/arms';
import type { Setup } from '../../table/dice/model/setup';
import type { DiceSheet } from '../../table/dice/model/sheet';
import { attackProspect, planDefence, type TestPlan } from '../../table/dice/plans/test';
import { isolated, listed } from '../../table/log/phrases';
import { nameOf } from '../../table/model/names';
import { attempt } from '../../table/model/refusal';
import type { SeenFighter } from '../../table/views/fight';
import { Chip } from '../controls/Button';
import { useStore } from '../controls/stores';
import { Allies, MOST_TARGETS_LISTED, ProspectLine } from '../fight/AttackParts';
import { ofGame, useSheet } from '../table/open-table';
import { useSpread } from './spread';
import { useDiceView } from './use-plan';

const NO_DEFENCE = Float64Array.of(1);

function AttackChances({
  plan,
  setup,
  target,
  alone,
}: {
  plan: TestPlan;
  setup: Setup;
  target: SeenFighter;
  alone: boolean;
}): ReactNode {
  const view = useDiceView();
  const sheet = useSheet(target.characterId);
  const result = sheet && attempt(() => ({ setup: planDefence(view, ofGame(sheet, 'dice'), target, setup.test.kind) }));
  const defence = result && 'setup' in result ? result.setup : undefined;
  const [own, theirs] = [useSpread(setup.test)?.odds, useSpread(defence?.test)?.odds];
  const odds = defence === null ? NO_DEFENCE : theirs;
  const against = defence
    ? `Against ${listed([`${isolated(defence.skill)} ${poolText(defence)}`, ...defence.modifiers], ' · ')}`
    : defence === null
      ? 'It has no Defense skill'
      : '\u00a0';
  return (
    <ProspectLine
      name={target.name}
      {...{ against, alone }}
      prospect={own && odds ? attackProspect(view, plan, target, { attack: own, defence: odds }) : null}
    />
  );
}

/** What a fighter's tray adds: the weapons, who attacks along, and for the GM the exact chances. */
export function AttackChoices({ sheet, plan }: { sheet: DiceSheet; plan: TestPlan }): ReactNode {
  const dice = useStore(DicePlay);
  const { gm } = useDiceView();
  const { attack, aiming, setup } = plan;
  const listedTargets = gm && setup ? aiming.targets.slice(0, MOST_TARGETS_LISTED) : [];

  const attacks = attacksOf(sheet);
  const inHand = (each: Attack): boolean => each.weapon === attack?.weapon && each.skill === attack?.skill;
  return (
    <>
      <div role="group" aria-label="Attacks" className="chip-row scrolling-row">
        {!attacks.every(inHand) &&
          attacks.map((each) => (
            <Chip
              key={`${each.weapon?.id ?? ''} ${each.skill.id}`}
              pressed={inHand(each)}
              onClick={() => dice.chooseAttack(plan, each)}
            >
              {nameOf(each.weapon ?? each.skill)} <span className="font-normal">{nameOf(each.skill)}</span>
            </Chip>
          ))}
      </div>
      <Allies tray={plan} aiming={aiming} />
      {setup &&
        listedTargets.map((target) => (
          <AttackChances key={target.id} {...{ plan, setup, target }} alone={listedTargets.length === 1} />
        ))}
    </>
  );
}
