import type { ReactNode } from 'react';
import { Drafts } from '../../store/play/drafts';
import { abilitiesOf } from '../../table/cards/model/ability';
import { npcHealth } from '../../table/cards/model/combat-style';
import { hasFourScores } from '../../table/cards/model/extras';
import { fitSheet } from '../../table/cards/model/sheet';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { Explain } from '../controls/Explain';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { Description, Descriptions } from '../sheet/Description';
import { ofGame } from '../table/open-table';
import { Arms } from './Arms';
import { Abilities, FourScores } from './Scores';
import { Spells } from './Spells';
import { useCardView, usePlayPlan } from './use-plan';

export function SheetBody(props: { sheet: Sheet }): ReactNode {
  const drafts = useStore(Drafts);
  const sheet = ofGame(props.sheet, 'cards');
  const view = useCardView();
  const abilities = abilitiesOf(view, sheet);
  const [attributes, powers] = [abilities.slice(0, view.attributes.length), abilities.slice(view.attributes.length)];
  const npc = byId(view.roster, sheet.id)?.npc ?? false;
  const four = hasFourScores(view, sheet, npc);
  const plan = usePlayPlan(sheet);
  const { skillId, hand } = plan;
  const scores = fitSheet(sheet, view.attributes).attributes.slice(0, view.attributes.length);
  // An NPC holds no hand.
  const facts: [string, number][] = npc
    ? [
        ['Full health', npcHealth(view.combat, sheet).max],
        ['Edge', sheet.edge],
      ]
    : [
        ['Hand size', sheet.handSize],
        ['Edge', sheet.edge],
        ['Wounds', hand?.wounds ?? 0],
      ];
  return (
    <>
      {four ? (
        <FourScores sheet={sheet} />
      ) : (
        <Abilities label="Attributes" abilities={attributes} {...{ sheet, plan }} />
      )}
      <Descriptions rows={scores} />
      <dl className="flex flex-wrap justify-around gap-x-4">
        {facts.map(([name, value]) => (
          <div key={name} className="flex items-baseline gap-2">
            <dt className="hint">{name === 'Edge' ? <Explain term={name} className="-my-2" /> : name}</dt>
            <dd className={`title text-xl ${name === 'Wounds' && value > 0 ? 'text-bad' : ''}`}>{value}</dd>
          </div>
        ))}
      </dl>
      {scores.some(({ code }) => code) && (
        <p className="-mt-2 mb-0 text-center print:hidden">
          <Explain term="Code" says="The letter is a code" />
        </p>
      )}
      {powers.length > 0 && (
        <Section title="Powers" term="Intensity">
          <Abilities label="Powers" abilities={powers} {...{ sheet, plan }} />
          <Descriptions rows={sheet.powers} />
        </Section>
      )}
      <Spells sheet={sheet} plan={plan} />
      {sheet.skills.length > 0 && (
        <Section title="Skills">
          <ul className="-mx-2 print:columns-2">
            {sheet.skills.map((skill) => (
              <li key={skill.id}>
                <Button
                  className="choice flex w-full items-center gap-x-2 px-2 text-left cramped:flex-wrap"
                  pressed={skill.id === skillId}
                  onClick={() => drafts.change(plan, { skillId: skill.id === skillId ? null : skill.id })}
                >
                  <span className="title min-w-0 text-lg">{nameOf(skill)}</span>
                  <span className="leader" /> <span className="hint shrink-0">one level easier</span>
                </Button>
                <Description row={skill} className="px-2 pb-1.5" />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Arms sheet={sheet} />
    </>
  );
}
