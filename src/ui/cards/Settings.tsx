import { Shuffle, Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DECK_IDS, type DeckId, DECKS } from '../../rules/cards/decks';
import type { HouseRule } from '../../rules/cards/verdict';
import { TableSettings } from '../../store/table/settings';
import { suggestMapping } from '../../table/cards/model/sheet';
import { attributesUnder } from '../../table/cards/model/table';
import { capitalised } from '../../table/log/phrases';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { Opener } from '../controls/Opener';
import { Section } from '../controls/Section';
import { type Option, Select } from '../controls/Select';
import { TextField } from '../controls/TextField';
import { useStore } from '../controls/stores';
import { PriceSettings } from '../maker/PriceSettings';
import { MappingFields } from '../sheet/MappingFields';
import { CombatStyleDialog } from './CombatStyleDialog';
import { ExtraSettings } from './ExtraSettings';
import { useCardView } from './use-plan';

const HOUSE_RULES: Option<HouseRule>[] = [
  ['none', 'None'],
  ['setbacks', 'Setbacks and Rallies'],
  ['addCard', 'Add the card'],
];
const DECK_OPTIONS = DECK_IDS.map((id): Option<DeckId> => [id, `${DECKS[id].name}, ${DECKS[id].cards.length} cards`]);

interface NewDeck {
  deck: DeckId;
  heldIds: string[];
}

function ChangeDeck({ deck, heldIds, onClose }: Closable & NewDeck): ReactNode {
  const settings = useStore(TableSettings);
  const view = useCardView();
  const [from, to] = [view.attributes, attributesUnder(deck, view)];
  const [mapping, setMapping] = useState(() => suggestMapping(from, to));
  return (
    <Dialog title={`Change to the ${DECKS[deck].name} deck`} onClose={onClose}>
      <Form onSubmit={async () => (await settings.changeDeck(deck, mapping)) && onClose()}>
        <MappingFields from={from} to={to} heldIds={heldIds} mapping={mapping} onChange={setMapping} />
        <Submit>Change deck and deal</Submit>
      </Form>
    </Dialog>
  );
}

export function Settings(): ReactNode {
  const settings = useStore(TableSettings);
  const { deck, houseRule, tiesSucceed, realDeck, attributes } = useCardView();
  const [newDeck, setNewDeck] = useState<NewDeck | null>(null);
  const suits = DECKS[deck].attributes.map(({ suit }): Option<string> => [suit, capitalised(suit)]);
  return (
    <>
      <Section title="Rules">
        <Select
          label="House rule"
          value={houseRule}
          options={HOUSE_RULES}
          onChange={(rule) => settings.setHouseRule(rule)}
        />
        <Check checked={tiesSucceed} onChange={(on) => settings.setTies(on)}>
          Ties succeed{' '}
        </Check>
        <ExtraSettings />
        <Opener icon={Swords} opens={(onClose) => <CombatStyleDialog onClose={onClose} />}>
          Combat style
        </Opener>{' '}
        <PriceSettings />
      </Section>
      <Section title="Cards">
        <Select
          label="Deck"
          value={deck}
          options={DECK_OPTIONS}
          onChange={async (chosen) => setNewDeck({ deck: chosen, heldIds: await settings.heldAttributeIds() })}
        />
        {newDeck && <ChangeDeck {...newDeck} onClose={() => setNewDeck(null)} />}
        <Check
          checked={realDeck}
          hint="You hold the cards and tap in what is played. Changing this gathers the app’s hands."
          onChange={(on) => settings.setRealDeck(on)}
        >
          Real deck
        </Check>
        {!realDeck && (
          <Button icon={Shuffle} once onClick={() => settings.redeal()}>
            Redeal
          </Button>
        )}
      </Section>
      <Section title="Attributes and suits">
        {attributes.map(({ id: attributeId, name, suit }, index) => (
          <div key={attributeId} className="grid grid-cols-2 gap-2">
            <TextField
              bare
              label={`Attribute ${index + 1}`}
              value={name}
              onChange={(typed) => settings.renameAttribute(attributeId, typed)}
            />
            <Select
              bare
              label={`Suit of ${name}`}
              value={suit}
              options={suits}
              onChange={(chosen) => settings.setSuit(attributeId, chosen)}
            />
          </div>
        ))}
      </Section>
    </>
  );
}
