import { Shield, ShieldOff } from 'lucide-react';
import { memo, type ReactNode, useCallback, useMemo } from 'react';
import { buildPool } from '../../rules/dice/pool';
import { DicePlay } from '../../store/play/dice';
import { diceNotation } from '../../table/dice/log/notation';
import { fixedSkillId } from '../../table/dice/model/action';
import { attacksOf } from '../../table/dice/model/arms';
import { plainChoice, usualAttribute } from '../../table/dice/model/setup';
import type { DiceSheet, Modifier } from '../../table/dice/model/sheet';
import { type DiceSituation, setUp } from '../../table/dice/plans/pool';
import { capitalised, listed, signed } from '../../table/log/phrases';
import { fighterFor } from '../../table/model/fight';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { attempt } from '../../table/model/refusal';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { Die } from '../pieces/Die';
import { Description, Descriptions } from '../sheet/Description';
import { EffectLine } from '../sheet/EffectLine';
import { useChooseAttribute } from '../sheet/choose-attribute';
import { ofGame } from '../table/open-table';
import { AttackLines } from './AttackLines';
import { damageText, effectOf } from './modifier-text';
import { useDiceView, useTestPlan } from './use-plan';

function scopeOf(modifier: Modifier, { skills }: DiceSheet): string {
  const { source, skillIds, always } = modifier;
  const names = skillIds && skills.filter(({ id }) => skillIds.includes(id)).map(nameOf);
  return [
    capitalised(source),
    names ? listed(names) || 'no skill' : 'all skills',
    always ? '' : 'when chosen',
    damageText(modifier),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** In a fight, what attacks and what defends come first. With no weapon, the attack is the first skill that can be one. */
function fightingGroups(sheet: DiceSheet): Record<string, DiceSheet['skills']> {
  const others = sheet.skills.filter(({ defense }) => !defense);
  const unarmed = others.splice(0, attacksOf(sheet).length > 0 ? 0 : 1);
  return { Attacks: unarmed, Defence: sheet.skills.filter(({ defense }) => defense), 'Other skills': others };
}

/** What a tap on the skill and on Roll would throw, with every modifier that needs no choosing. */
function poolOf(sheet: DiceSheet, skillId: string, table: DiceSituation): { dice: string; soft: number } {
  const setup = attempt(() => setUp(sheet, plainChoice(skillId), table));
  if (!('test' in setup)) return { dice: '', soft: 0 };
  const { dice, soft } = buildPool(setup.test);
  return { dice: diceNotation(dice), soft };
}

const SkillLine = memo(function SkillLine({
  sheet,
  skill,
  dice,
  soft,
  chosen,
  onChoose,
}: {
  sheet: DiceSheet;
  skill: DiceSheet['skills'][number];
  dice: string;
  soft: number;
  chosen: boolean;
  onChoose: (skill: DiceSheet['skills'][number]) => void;
}): ReactNode {
  const usual = usualAttribute(sheet.attributes, skill);
  return (
    <li>
      <Button
        className="choice flex w-full items-center gap-x-2 px-2 text-left cramped:flex-wrap"
        pressed={chosen}
        onClick={() => onChoose(skill)}
      >
        <span className="title min-w-0 text-lg">{nameOf(skill)}</span>
        {skill.defense && <Shield role="img" aria-label="Defense" className="size-4 text-soft" />}
        <span className="leader" />
        <span className="hint max-w-[35%] text-right leading-tight cramped:hidden">
          {[usual?.name, soft !== 0 && `soft\u00a0${signed(soft)}`].filter(Boolean).join(', ')}
        </span>{' '}
        <span className="max-w-[40%] cramped:max-w-full min-w-10 shrink-0 text-right font-semibold">
          {dice || skill.rank}
        </span>
      </Button>
      <Description row={skill} className="px-2 pb-1.5" />
    </li>
  );
});

export function SheetBody(props: { sheet: Sheet }): ReactNode {
  const dice = useStore(DicePlay);
  const sheet = ofGame(props.sheet, 'dice');
  const view = useDiceView();
  const { openings, fight } = view;
  const pools = useMemo(() => new Map(sheet.skills.map(({ id }) => [id, poolOf(sheet, id, view)])), [sheet, view]);
  const plan = useTestPlan(sheet);
  const { characterId, action, choice, attributeId } = plan;
  const chooseAttribute = useChooseAttribute(plan);
  const fighter = fighterFor(fight, sheet.id);
  const groups = fighter ? fightingGroups(sheet) : { Skills: sheet.skills };
  const fixed = fixedSkillId(action, sheet);
  const chooseSkill = useCallback(
    (skill: DiceSheet['skills'][number]) => dice.chooseSkill({ characterId, action }, fixed, skill),
    [dice, characterId, action, fixed],
  );
  return (
    <>
      {openings.includes(fighter?.id ?? sheet.id) && (
        <p className="flex items-center gap-2 rounded-lg border border-bad px-3 py-1.5 text-sm text-bad">
          <ShieldOff aria-hidden />
          <span>
            <b>Opening:</b> soft −2 on Defense tests until the next action.
          </span>
        </p>
      )}
      <div role="group" aria-label="Attributes" className="grid grid-cols-[repeat(auto-fit,minmax(4.25rem,1fr))] gap-1">
        {sheet.attributes.map((attribute) => (
          <Button
            key={attribute.id}
            className="choice flex min-w-0 flex-col items-center py-1.5"
            label={`${nameOf(attribute)} d${attribute.die}`}
            pressed={attribute.id === attributeId}
            onClick={() => chooseAttribute(attribute, byId(sheet.attributes, action?.ruledId))}
          >
            <Die sides={attribute.die} tone="felt" className="size-12" />
            <span className="line-clamp-2 print:line-clamp-none text-sm font-medium">{nameOf(attribute)}</span>
          </Button>
        ))}
      </div>
      <Descriptions rows={sheet.attributes} />
      {Object.entries(groups).map(([title, skills]) => {
        const weapons = title === 'Attacks' && attacksOf(sheet).length > 0;
        return (
          (weapons || skills.length > 0) && (
            <Section key={title} title={title}>
              <ul className="-mx-2 print:columns-2">
                {weapons && <AttackLines sheet={sheet} plan={plan} />}
                {skills.map((skill) => (
                  <SkillLine
                    key={skill.id}
                    sheet={sheet}
                    skill={skill}
                    dice={pools.get(skill.id)?.dice ?? ''}
                    soft={pools.get(skill.id)?.soft ?? 0}
                    chosen={skill.id === choice?.skillId}
                    onChoose={chooseSkill}
                  />
                ))}
              </ul>
            </Section>
          )
        );
      })}
      {sheet.modifiers.length > 0 && (
        <Section title="Modifiers">
          <ul className="space-y-1.5">
            {sheet.modifiers.map((modifier) => (
              <EffectLine
                key={modifier.id}
                row={modifier}
                notes={scopeOf(modifier, sheet)}
                effect={effectOf(modifier)}
              />
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
