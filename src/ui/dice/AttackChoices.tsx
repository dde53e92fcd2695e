import type { ReactNode } from 'react';
import { damageOf } from '../../rules/dice/attack';
import { marginOdds } from '../../rules/dice/attack-odds';
import type { Spread } from '../../rules/dice/chances';
import type { DiceTest } from '../../rules/dice/pool';
import { prospectOf } from '../../rules/prospect';
import { DicePlay } from '../../store/play/dice';
import { poolText } from '../../table/dice/log/notation';
import { type Attack, attacksOf } from '../../table/dice/model/arms';
import type { DiceSheet } from '../../table/dice/model/sheet';
import { nameOf } from '../../table/model/names';
import { attempt } from '../../table/model/refusal';
import type { SeenFighter } from '../../table/views/fight';
import { Chip } from '../controls/Button';
import { useStore } from '../controls/stores';
import { Allies, MOST_FORESEEN, ProspectLine } from '../fight/AttackParts';
import { ofGame, useSheet } from '../table/open-table';
import { type NextTest, useDiceView } from './next-test';
import { useSpread } from './spread';

const NO_DEFENCE = Float64Array.of(1);

function Foresight({
  own,
  test,
  bonus,
  target,
  alone,
}: {
  own: Spread | null;
  test: DiceTest;
  bonus: number;
  target: SeenFighter;
  alone: boolean;
}): ReactNode {
  const view = useDiceView();
  const sheet = useSheet(target.characterId);
  const result = sheet && attempt(() => ({ setup: defenceSetup(ofGame(sheet, 'dice'), test.kind, view, target.id) }));
  const defence = result && 'setup' in result ? result.setup : undefined;
  const spread = useSpread(defence?.test);
  const odds = defence === null ? NO_DEFENCE : spread?.odds;
  const margins = own && odds && marginOdds(own.odds, odds);
  const endings =
    margins && Array.from(margins, (chance, margin) => ({ chance, damage: damageOf(margin, bonus, view.damageRule) }));
  const against = defence
    ? `Against ${[`${defence.skill} ${poolText(defence)}`, ...defence.modifiers].join(' · ')}`
    : defence === null
      ? 'It has no Defense skill'
      : '\u00a0';
  return (
    <ProspectLine
      name={target.name}
      {...{ against, alone }}
      prospect={endings ? prospectOf(endings, target.health?.value ?? 0) : null}
    />
  );
}

/** What a fighter's tray adds: the weapons, who attacks along, and for the GM the exact chances. */
export function AttackChoices({ sheet, next }: { sheet: DiceSheet; next: NextTest }): ReactNode {
  const dice = useStore(DicePlay);
  const { gm } = useDiceView();
  const { attack, aiming, setup } = next;
  const foreseen = gm && setup ? aiming.targets.slice(0, MOST_FORESEEN) : [];
  const own = useSpread(foreseen.length > 0 ? setup?.test : undefined);
  const attacks = attacksOf(sheet);
  const inHand = (each: Attack): boolean => each.weapon === attack?.weapon && each.skill === attack?.skill;
  return (
    <>
      <div role="group" aria-label="Attacks" className="chip-row">
        {!attacks.every(inHand) &&
          attacks.map((each) => (
            <Chip
              key={`${each.weapon?.id ?? ''} ${each.skill.id}`}
              pressed={inHand(each)}
              onClick={() => dice.chooseAttack(next, each)}
            >
              {nameOf(each.weapon ?? each.skill)} <span className="font-normal">{nameOf(each.skill)}</span>
            </Chip>
          ))}
      </div>
      <Allies tray={next} aiming={aiming} />
      {setup &&
        foreseen.map((target) => (
          <Foresight
            key={target.id}
            {...{ own, target }}
            test={setup.test}
            bonus={attack?.weapon?.damage ?? 0}
            alone={foreseen.length === 1}
          />
        ))}
    </>
  );
}
