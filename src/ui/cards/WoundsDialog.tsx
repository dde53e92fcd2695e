import { type ReactNode, useState } from 'react';
import { GmTools } from '../../store/play/gm-tools';
import type { Hand } from '../../table/cards/model/table';
import { counted } from '../../table/log/phrases';
import { LIMITS } from '../../table/model/limits';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { useStore } from '../controls/stores';

export function WoundsDialog({
  name,
  hand: { id: characterId, wounds, damage: owed },
  onClose,
}: Closable & { name: string; hand: Hand }): ReactNode {
  const gmTools = useStore(GmTools);
  const [damage, setDamage] = useState(1);
  const finish = async (saving: Promise<boolean>): Promise<unknown> => (await saving) && onClose();
  return (
    <Dialog title={`Wounds of ${name}`} onClose={onClose}>
      <Form onSubmit={() => finish(gmTools.dealDamage(characterId, damage))}>
        <NumberField label="Damage" first value={damage} min={1} max={LIMITS.damage} onChange={setDamage} />
        <p className="hint">
          The player discards cards worth this much. Each is a wound, and is not redrawn until healed.
        </p>
        <Submit>Deal damage</Submit>
      </Form>
      <div className="flex flex-wrap gap-2 *:grow empty:hidden">
        {owed > 0 && (
          <Button once onClick={() => finish(gmTools.dealDamage(characterId, 0))}>
            Withdraw {owed} damage
          </Button>
        )}
        {wounds > 0 && (
          <Button once onClick={() => finish(gmTools.heal(characterId, 1))}>
            Heal 1 wound
          </Button>
        )}
        {wounds > 1 && (
          <Button once onClick={() => finish(gmTools.heal(characterId, wounds))}>
            Heal all {counted(wounds, 'wound')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
