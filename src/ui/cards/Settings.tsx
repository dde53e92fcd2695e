import { Shuffle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DECK_IDS, type DeckId, DECKS } from '../../rules/cards/decks';
import type { HouseRule } from '../../rules/cards/verdict';
import { tell } from '../../store/notices';
import { send } from '../../store/table';
import { suggestMapping } from '../../table/cards/sheet';
import { capitalised } from '../../table/phrases';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { Section } from '../controls/Section';
import { type Option, Select } from '../controls/Select';
import { TextField } from '../controls/TextField';
import { MappingFields } from './MappingFields';
import { useCardView } from './planned';

const HOUSE_RULES: Option<HouseRule>[] = [
  ['none', 'None'],
  ['setbacks', 'Setbacks and Rallies'],
  ['addCard', 'Add the card'],
];
const DECK_OPTIONS = DECK_IDS.map((id): Option<DeckId> => [id, `${DECKS[id].name}, ${DECKS[id].cards.length} cards`]);

function ChangeDeck({ deck, onClose }: Closable & { deck: DeckId }): ReactNode {
  const { attributes } = useCardView();
  const [mapping, setMapping] = useState(() => suggestMapping(attributes, DECKS[deck].attributes));
  return (
    <Dialog title={`Change to the ${DECKS[deck].name} deck`} onClose={onClose}>
      <Form onSubmit={async () => (await send({ type: 'changeDeck', deck, mapping })) && onClose()}>
        <MappingFields from={attributes} to={DECKS[deck].attributes} mapping={mapping} onChange={setMapping} />
        <Submit>Change deck and deal</Submit>
      </Form>
    </Dialog>
  );
}

export function Settings(): ReactNode {
  const { deck, houseRule, tiesSucceed, realDeck, attributes } = useCardView();
  const [newDeck, setNewDeck] = useState<DeckId | null>(null);
  const suits = DECKS[deck].attributes.map(({ suit }): Option<string> => [suit, capitalised(suit)]);
  return (
    <>
      <Section title="Rules">
        <Select
          label="House rule"
          value={houseRule}
          options={HOUSE_RULES}
          onChange={(rule) => send({ type: 'setHouseRule', houseRule: rule })}
        />
        <Check checked={tiesSucceed} onChange={(on) => send({ type: 'setTies', tiesSucceed: on })}>
          Ties succeed
        </Check>
      </Section>
      <Section title="Cards">
        <Select label="Deck" value={deck} options={DECK_OPTIONS} onChange={setNewDeck} />
        {newDeck && <ChangeDeck deck={newDeck} onClose={() => setNewDeck(null)} />}
        <Check
          checked={realDeck}
          hint="You hold the cards and tap in what is played. Changing this gathers the app’s hands."
          onChange={(on) => send({ type: 'setRealDeck', realDeck: on })}
        >
          Real deck
        </Check>
        {!realDeck && (
          <Button
            icon={Shuffle}
            onClick={async () =>
              (await send({ type: 'redeal' })) && tell('Every card was shuffled, and the hands dealt again.')
            }
          >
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
              onChange={(typed) => send({ type: 'renameAttribute', attributeId, name: typed })}
            />
            <Select
              bare
              label={`Suit of ${name}`}
              value={suit}
              options={suits}
              onChange={(chosen) => send({ type: 'setSuit', attributeId, suit: chosen })}
            />
          </div>
        ))}
      </Section>
    </>
  );
}
