import type { ReactNode } from 'react';
import { Actions } from '../../store/play/actions';
import { Drafts } from '../../store/play/drafts';
import { npcHealth } from '../../table/cards/model/combat-style';
import { scoreOf } from '../../table/cards/model/sheet';
import { capitalised } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { useDeferred } from '../controls/deferred';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { Suit } from '../pieces/CardFace';
import { ofGame } from '../table/open-table';
import { CARD_TOOLS } from './downloads';
import { useCardView, useNextPlay } from './next-play';

export function SheetBody(props: { sheet: Sheet }): ReactNode {
  const actions = useStore(Actions);
  const drafts = useStore(Drafts);
  const sheet = ofGame(props.sheet, 'cards');
  const { attributes, roster, combat } = useCardView();
  const tools = useDeferred(CARD_TOOLS);
  const next = useNextPlay(sheet);
  const { attribute: chosen, skillId, hand } = next;
  // An NPC holds no hand.
  const facts: [string, number][] = byId(roster, sheet.id)?.npc
    ? [
        ['Full health', npcHealth(combat, sheet).max],
        ['Edge', sheet.edge],
      ]
    : [
        ['Hand size', sheet.handSize],
        ['Edge', sheet.edge],
        ['Wounds', hand?.wounds ?? 0],
      ];
  return (
    <>
      <div
        role="group"
        aria-label="Attributes"
        className="grid grid-cols-[repeat(auto-fit,minmax(min(max(8.5rem,40%),100%),1fr))] gap-1.5"
      >
        {attributes.map((attribute) => (
          <Button
            key={attribute.id}
            className="choice flex items-center gap-2 not-aria-pressed:border-line px-2 py-1.5 text-left"
            label={`${nameOf(attribute)} ${scoreOf(sheet, attribute.id)}, ${capitalised(attribute.suit)}`}
            pressed={attribute === chosen}
            onClick={() => actions.chooseAttribute(next, attribute.id)}
          >
            <span className="title min-w-7 shrink-0 text-center text-3xl">{scoreOf(sheet, attribute.id)}</span>
            <span className="min-w-0 flex-1">
              <span className="line-clamp-2 print:line-clamp-none text-sm leading-tight font-semibold">
                {nameOf(attribute)}
              </span>
              <span className="flex items-center gap-1 text-xs text-soft">
                <Suit suit={attribute.suit} className="size-5 rounded-full bg-ivory p-[3px]" />
                {capitalised(attribute.suit)}
              </span>
            </span>
          </Button>
        ))}
      </div>
      <dl className="flex flex-wrap justify-around gap-x-4">
        {facts.map(([name, value]) => (
          <div key={name} className="flex items-baseline gap-2">
            <dt className="hint">{name}</dt>
            <dd className={`title text-xl ${name === 'Wounds' && value > 0 ? 'text-bad' : ''}`}>{value}</dd>
          </div>
        ))}
      </dl>
      {sheet.skills.length > 0 && (
        <Section title="Skills">
          <ul className="-mx-2 print:columns-2">
            {sheet.skills.map((skill) => (
              <li key={skill.id}>
                <Button
                  className="choice flex w-full items-center gap-2 px-2 text-left"
                  pressed={skill.id === skillId}
                  onClick={() => drafts.change(next, { skillId: skill.id === skillId ? null : skill.id })}
                >
                  <span className="title min-w-0 text-lg">{nameOf(skill)}</span>
                  <span className="leader" /> <span className="hint shrink-0">one level easier</span>
                </Button>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {tools && <tools.Arms sheet={sheet} />}
    </>
  );
}
