import { Delete } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { resumeTest, type Throw } from '../../rules/dice/roll';
import { Notices } from '../../store/device/notices';
import { Actions } from '../../store/play/actions';
import { DicePlay } from '../../store/play/dice';
import { diceNotation, testName } from '../../table/dice/log/notation';
import type { DiceAction } from '../../table/dice/model/action';
import { Button } from '../controls/Button';
import { Form } from '../controls/Form';
import { readNumber } from '../controls/NumberField';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { Die } from '../pieces/Die';

function instruction({ why, dice }: Throw, thrown: number): string {
  const notation = diceNotation(dice.map(({ sides }) => sides));
  if (why === 'pool') return `Roll ${notation}.`;
  if (why === 'raise') return `Raise: add ${notation}, and roll ${dice.length > 1 ? 'them' : 'it'}.`;
  const picked = dice.map(
    ({ sides, faces }, index) => `the d${sides} showing ${faces.at(index < thrown ? -2 : -1) ?? ''}`,
  );
  return `Soft ${why}: pick up and reroll ${new Intl.ListFormat('en').format(picked)}.`;
}

/** Takes the faces of real dice, and says what to throw next. The app rolls nothing. */
export function RealDice({
  actionId,
  entering: { setup, faces },
}: {
  actionId: string;
  entering: NonNullable<DiceAction['entering']>;
}): ReactNode {
  const actions = useStore(Actions);
  const dice = useStore(DicePlay);

  const notices = useStore(Notices);
  const [typed, setTyped] = useState('');
  const progress = resumeTest(setup.test, faces);
  if (!('need' in progress)) return null;
  const { need, thrown } = progress;
  const sides = need.dice[thrown]?.sides ?? 2;
  const numbers = typed
    .split(/[\s,;.]+/)
    .filter(Boolean)
    .map((word) => readNumber(word) ?? NaN);

  async function enterTyped(asValue: boolean): Promise<void> {
    const [value] = numbers;
    if (value === undefined || numbers.some(Number.isNaN) || (asValue && numbers.length > 1)) {
      return notices.complain(
        asValue ? 'Type the value as one whole number.' : 'Type the faces as whole numbers, such as 5 3 8.',
      );
    }
    if (await (asValue ? dice.enterValue(actionId, value) : dice.enterFaces(actionId, numbers))) setTyped('');
  }

  return (
    <div role="group" aria-label="Real dice" className="shrink-0 space-y-2 border-t p-3">
      <div className="flex items-center gap-2">
        <p className="title min-w-0 flex-1 truncate text-lg">
          {setup.name}: {testName(setup)}
        </p>
        <Button
          className="button quiet"
          icon={Delete}
          label="Remove the last face"
          inactive={faces.length === 0}
          onClick={() => dice.dropFace(actionId)}
        />
        <Button className="button shrink-0" onClick={() => actions.stopEntering(actionId)}>
          Cancel
        </Button>
      </div>
      <p role="status" className="text-accent">
        {instruction(need, thrown)}{' '}
        <span className="hint">
          Die {thrown + 1} of {need.dice.length}, a d{sides}, shows:
        </span>
      </p>
      <div
        className="mx-auto flex flex-wrap justify-center"
        style={{ maxWidth: `${3 * (sides > 8 ? sides / 2 : sides)}rem` }}
      >
        {Array.from({ length: sides }, (_, index) => (
          <Button
            key={index}
            className="button quiet border-0 p-0"
            repeats
            label={`Face ${index + 1}`}
            onClick={() => dice.enterFaces(actionId, [index + 1])}
          >
            <Die sides={sides} face={index + 1} className="size-11" />
          </Button>
        ))}
      </div>
      <p className="hint min-h-5">{faces.length > 0 && `So far: ${faces.join(', ')}`}</p>
      <Form className="flex flex-wrap gap-1.5" onSubmit={() => enterTyped(false)}>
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
        <Button onClick={() => enterTyped(true)}>Enter as value</Button>
      </Form>
    </div>
  );
}
