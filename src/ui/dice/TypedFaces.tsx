import { type ReactNode, useState } from 'react';
import { Notices } from '../../store/device/notices';
import { DicePlay } from '../../store/play/dice';
import { poolText } from '../../table/dice/log/notation';
import type { DiceAction } from '../../table/dice/model/action';
import { highestLikelyValue, readFaces, requireValue } from '../../table/dice/model/real-roll';
import { refuseLocally } from '../../table/model/refusal';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Form } from '../controls/Form';
import { readNumber } from '../controls/NumberField';
import { Input } from '../controls/TextField';
import { useStore } from '../controls/stores';

/** The field for a real roll's faces, or for a value that was counted at the table. */
export function TypedFaces({
  actionId,
  entering: { setup, faces },
}: {
  actionId: string;
  entering: NonNullable<DiceAction['entering']>;
}): ReactNode {
  const dice = useStore(DicePlay);
  const notices = useStore(Notices);
  const [typed, setTyped] = useState('');
  const [doubted, setDoubted] = useState<number | null>(null);
  const likely = highestLikelyValue(setup.test);

  async function enterFaces(): Promise<void> {
    if (await dice.enterFaces(actionId, readFaces(setup.test, faces, typed))) setTyped('');
  }
  async function enterValue(): Promise<void> {
    const value = readNumber(typed) ?? NaN;
    if (Number.isNaN(value)) refuseLocally('Type the value as one whole number.');
    requireValue(setup.test, value);
    if (value > likely) setDoubted(value);
    else await dice.enterValue(actionId, value);
  }

  return (
    <Form className="flex flex-wrap gap-1.5" onSubmit={() => notices.guarded(enterFaces)}>
      <Input
        bare
        className="flex-1 basis-24"
        label="Faces, or the value"
        placeholder="5 3 8"
        value={typed}
        onChange={setTyped}
        extra={{ inputMode: 'decimal' }}
      />
      <Button type="submit">Enter faces</Button>
      <Button once onClick={() => notices.guarded(enterValue)}>
        Enter as value
      </Button>
      {doubted !== null && (
        <Dialog title={`Really ${doubted} successes?`} onClose={() => setDoubted(null)}>
          <p>
            {poolText(setup)} gives more than {likely} only with chained raises. The value is the number of successes,
            not the sum of the faces.
          </p>
          <div className="grid grid-cols-2 gap-2">
            <Button className="button primary" data-autofocus onClick={() => setDoubted(null)}>
              Change it
            </Button>
            <Button once onClick={() => dice.enterValue(actionId, doubted)}>
              Yes, {doubted}
            </Button>
          </div>
        </Dialog>
      )}
    </Form>
  );
}
