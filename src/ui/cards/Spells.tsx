import { WandSparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CardPlay } from '../../store/play/cards';
import { uses } from '../../table/cards/model/extras';
import type { CardSheet } from '../../table/cards/model/sheet';
import { type Art, ARTS, costOf, LEAST_SPELL, type Spell, SPELL_PARTS } from '../../table/cards/model/spell';
import { type PlayPlan, sameSpell } from '../../table/cards/plans/play';
import { capitalised } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { Opener } from '../controls/Opener';
import { Section } from '../controls/Section';
import { type Option, Select } from '../controls/Select';
import { Input } from '../controls/TextField';
import { useStore } from '../controls/stores';
import type { Save } from '../controls/typed';
import { Description } from '../sheet/Description';
import { useCardView } from './use-plan';

export function PartFields({
  spell,
  save,
}: {
  spell: Spell;
  save: (part: (typeof SPELL_PARTS)[number]) => Save<number>;
}): ReactNode {
  return SPELL_PARTS.map((part) => (
    <NumberField key={part} label={capitalised(part)} value={spell[part]} min={1} max={5} onChange={save(part)} />
  ));
}

export const artOptions = (arts: readonly Art[]): Option<Art>[] => arts.map((art) => [art, capitalised(art)]);

function Improvise({
  arts,
  start,
  onChoose,
  onClose,
}: Closable & { arts: Art[]; start: Spell; onChoose: (spell: Spell) => void }): ReactNode {
  const [spell, setSpell] = useState(start);
  return (
    <Dialog title="Improvise a spell" onClose={onClose}>
      <Form
        onSubmit={() => {
          onChoose({ ...spell, name: spell.name.trim() || 'Spell' });
          onClose();
        }}
      >
        <Input label="Name" placeholder="Spell" value={spell.name} onChange={(name) => setSpell({ ...spell, name })} />
        <div className="grid grid-cols-[repeat(auto-fit,minmax(min(8rem,100%),1fr))] gap-2">
          {arts.length > 1 && (
            <Select
              label="Art"
              value={spell.art}
              options={artOptions(arts)}
              onChange={(art) => setSpell({ ...spell, art })}
            />
          )}
          <PartFields spell={spell} save={(part) => (rating) => setSpell((now) => ({ ...now, [part]: rating }))} />
        </div>
        <Submit>Ready it, for {costOf(spell)} points</Submit>
      </Form>
    </Dialog>
  );
}

/** A caster's spells, each a tap from the tray, and the way to make one up. */
export function Spells({ sheet, plan }: { sheet: CardSheet; plan: PlayPlan }): ReactNode {
  const cardPlay = useStore(CardPlay);
  const on = uses(useCardView(), 'spells');
  const arts = ARTS.filter((art) => on && byId(sheet.counters, art));
  const [art] = arts;
  if (!art && sheet.spells.length === 0) return null;
  return (
    <Section title="Spells">
      <ul className="-mx-2">
        {sheet.spells.map((spell) => {
          const chosen = sameSpell(spell, plan.spell);
          return (
            <li key={spell.id}>
              <Button
                className="choice flex w-full items-center gap-2 px-2 text-left"
                pressed={chosen}
                inactive={!arts.includes(spell.art)}
                onClick={() => cardPlay.chooseSpell(plan, chosen ? null : spell)}
              >
                <span className="title min-w-0 text-lg">{nameOf(spell)}</span>
                <span className="leader" /> <span className="hint shrink-0">{capitalised(spell.art)}</span>{' '}
                <span className="shrink-0 font-semibold">{costOf(spell)} points</span>
              </Button>
              <Description row={spell} className="px-2 pb-1.5" />
              <p className="hint hidden px-2 print:block">
                {SPELL_PARTS.map((part) => `${capitalised(part)} ${spell[part]}`).join(', ')}
              </p>
            </li>
          );
        })}
      </ul>
      {art && (
        <Opener
          className="button print:hidden"
          icon={WandSparkles}
          opens={(onClose) => (
            <Improvise
              arts={arts}
              start={plan.spell ?? { name: '', art, ...LEAST_SPELL }}
              onChoose={(spell) => cardPlay.chooseSpell(plan, spell)}
              onClose={onClose}
            />
          )}
        >
          Improvise a spell
        </Opener>
      )}
    </Section>
  );
}
