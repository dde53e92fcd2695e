import { type ReactNode, useState } from 'react';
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

export function NewTableDialog({ onClose }: Closable): ReactNode {
  const newTables = useStore(NewTables);
  const address = useStore(Address);
  const [name, setName] = useState('');
  const [game, setGame] = useState<Game>('dice');
  const create = async (): Promise<void> => {
    const id = await newTables.create(game, name.trim() || 'Our campaign');
    if (id) address.go(tablePath(id, '/edit'), true);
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
        <Submit>Create table</Submit>
      </Form>
    </Dialog>
  );
}
