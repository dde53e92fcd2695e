import type { ReactNode } from 'react';
import { Drafts } from '../../store/play/drafts';
import { abilitiesOf } from '../../table/cards/model/ability';
import { npcHealth } from '../../table/cards/model/combat-style';
import { hasFourScores } from '../../table/cards/model/extras';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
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
      <dl className="flex flex-wrap justify-around gap-x-4">
        {facts.map(([name, value]) => (
          <div key={name} className="flex items-baseline gap-2">
            <dt className="hint">{name}</dt>
            <dd className={`title text-xl ${name === 'Wounds' && value > 0 ? 'text-bad' : ''}`}>{value}</dd>
          </div>
        ))}
      </dl>
      {powers.length > 0 && (
        <Section title="Powers">
          <Abilities label="Powers" abilities={powers} {...{ sheet, plan }} />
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
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Arms sheet={sheet} />
    </>
  );
}
