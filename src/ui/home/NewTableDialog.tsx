import { type ReactNode, useState } from 'react';
import { DECK_IDS, type DeckId } from '../../rules/cards/decks';
import { Address } from '../../store/device/address';
import { tablePath } from '../../store/device/route';
import { NewTables } from '../../store/library/new-tables';
import { type Game, GAMES } from '../../table/model/game';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { IosNote } from '../help/InstallOffer';
import { GAME_NAMES, GameMark } from '../pieces/GameMark';

const KINDS: Record<DeckId, { name: string; about: string }> = {
  playing: { name: 'Generic', about: 'Playing cards and four attributes.' },
  superhero: { name: 'Superhero', about: 'Powers, Edge, the exchange card and the Doom bank.' },
  fantasy: { name: 'Fantasy', about: 'Eight attributes, spells, and NPCs of four scores.' },
};

export function NewTableDialog({ onClose }: Closable): ReactNode {
  const newTables = useStore(NewTables);
  const address = useStore(Address);
  const [name, setName] = useState('');
  const [game, setGame] = useState<Game>('dice');
  const [deck, setDeck] = useState<DeckId>('playing');
  const create = async (): Promise<void> => {
    const id = await newTables.create(game, name.trim() || 'Our campaign', deck);
    if (id) address.go(tablePath(id), true);
  };
  return (
    <Dialog title="New table" onClose={onClose}>
      <IosNote />
      <Form onSubmit={create}>
        <Input label="Table name" placeholder="Our campaign" first value={name} onChange={setName} />
        <div role="group" aria-label="Game" className="grid grid-cols-2 gap-2">
          {GAMES.map((each) => (
            <Button key={each} className="button flex-col py-3" pressed={game === each} onClick={() => setGame(each)}>
              <GameMark game={each} />
              {GAME_NAMES[each]}
            </Button>
          ))}
        </div>
        {game === 'cards' && (
          <div role="group" aria-label="Kind of card game" className="grid gap-1">
            {DECK_IDS.map((each) => (
              <Button
                key={each}
                className="choice not-aria-pressed:border-line px-3 py-1.5 text-left"
                label={KINDS[each].name}
                aria-description={KINDS[each].about}
                pressed={deck === each}
                onClick={() => setDeck(each)}
              >
                <span className="title text-lg">{KINDS[each].name}</span>
                <span className="hint block">{KINDS[each].about}</span>
              </Button>
            ))}
          </div>
        )}
        <Submit>Create table</Submit>
      </Form>
    </Dialog>
  );
}
