import { type ReactNode, useState } from 'react';
import { Advancing } from '../../store/table/advancing';
import { canAfford } from '../../table/commands/characters/purchase';
import { type Improvement, improvementsFor } from '../../table/heroes/improvements';
import { pricesOf } from '../../table/heroes/prices';
import { typedSkill } from '../../table/heroes/spend';
import { purchaseText } from '../../table/log/event-text';
import { experienceOf } from '../../table/model/counter';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form } from '../controls/Form';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { useView } from '../table/open-table';

const GROUPS: [title: string, kinds: Improvement['kind'][]][] = [
  ['Attributes', ['attribute', 'edge', 'handSize']],
  ['Powers', ['intensity']],
  ['Skills', ['skill']],
];

function Offer({ sheet, offer }: { sheet: Sheet; offer: Improvement }): ReactNode {
  const advancing = useStore(Advancing);
  const { name, from, to, price } = offer;
  return (
    <li className="flex flex-wrap items-center gap-x-2">
      <span className="flex min-w-0 flex-1 basis-32 flex-wrap items-baseline gap-x-2">
        <span className="min-w-0">{name}</span> <span className="leader" />
        <span className="text-sm text-soft">
          {from && `${from} → `}
          <b className="text-ink">{to}</b>
        </span>
      </span>{' '}
      <Button
        once
        className="button ml-auto min-w-24 scroll-mb-16"
        label={`Buy for ${price}: ${purchaseText(offer)}`}
        inactive={!canAfford(sheet, price)}
        onClick={() => advancing.buy(sheet, offer)}
      >
        {`Buy for ${price}`}
      </Button>
    </li>
  );
}

function Offers({ sheet, offers }: { sheet: Sheet; offers: Improvement[] }): ReactNode {
  return (
    <ul className="space-y-1.5">
      {offers.map((offer) => (
        <Offer key={offer.id} {...{ sheet, offer }} />
      ))}
    </ul>
  );
}

function OtherSkill({ sheet }: { sheet: Sheet }): ReactNode {
  const advancing = useStore(Advancing);
  const view = useView();
  const [name, setName] = useState('');
  const offer = typedSkill(view, sheet, name);
  const price = pricesOf(view).skill;
  async function buy(): Promise<void> {
    if (offer && (await advancing.buy(sheet, offer))) setName('');
  }
  return (
    <Form className="flex flex-wrap items-end gap-2" onSubmit={buy}>
      <div className="min-w-0 flex-1 basis-32">
        <Input label="Another skill" value={name} onChange={setName} />
      </div>
      <Button
        type="submit"
        className="button ml-auto min-w-24"
        label={`Buy for ${price}: another skill`}
        inactive={!offer || !canAfford(sheet, price)}
      >
        {`Buy for ${price}`}
      </Button>
      {!offer && name.trim() && <p className="hint w-full">The sheet has that skill already.</p>}
    </Form>
  );
}

export function SpendDialog({ sheet, onClose }: Closable & { sheet: Sheet }): ReactNode {
  const offers = improvementsFor(useView(), sheet);
  const held = experienceOf(sheet).value;
  return (
    <Dialog title="Spend experience" onClose={onClose}>
      {held <= 0 && !sheet.spent && <p className="hint">The GM gives experience at the end of a session.</p>}
      {GROUPS.map(([title, kinds]) => {
        const some = offers.filter(({ kind }) => kinds.includes(kind));
        return (
          some.length > 0 && (
            <Section key={title} title={title}>
              <Offers sheet={sheet} offers={some} />
            </Section>
          )
        );
      })}
      <Section title="New skills">
        <Offers sheet={sheet} offers={offers.filter(({ kind }) => kind === 'newSkill')} />
        <OtherSkill sheet={sheet} />
      </Section>
      <p role="status" className="paper sticky -bottom-5 -mx-5 -mb-5 border-t border-brass px-5 py-2 cramped:static">
        <b className="title text-2xl text-accent">{held}</b> experience to spend
        {sheet.spent ? <span className="text-sm text-soft">{`, ${sheet.spent} spent`}</span> : null}
      </p>
    </Dialog>
  );
}
