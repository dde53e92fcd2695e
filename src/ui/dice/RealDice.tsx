import { Delete } from 'lucide-react';
import type { ReactNode } from 'react';
import { resumeTest, type Throw } from '../../rules/dice/roll';
import { Actions } from '../../store/play/actions';
import { DicePlay } from '../../store/play/dice';
import { diceNotation, testName } from '../../table/dice/log/notation';
import type { DiceAction } from '../../table/dice/model/action';
import { opponentName } from '../../table/log/phrases';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { Die } from '../pieces/Die';
import { TypedFaces } from './TypedFaces';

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
  entering,
}: {
  actionId: string;
  entering: NonNullable<DiceAction['entering']>;
}): ReactNode {
  const actions = useStore(Actions);
  const dice = useStore(DicePlay);

  const { setup, faces } = entering;
  const progress = resumeTest(setup.test, faces);
  if (!('need' in progress)) return null;
  const { need, thrown } = progress;
  const sides = need.dice[thrown]?.sides ?? 2;

  return (
    <div role="group" aria-label="Real dice" className="shrink-0 space-y-2 border-t p-3">
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="title line-clamp-2 min-w-0 flex-1 basis-28 text-lg">
          {opponentName(setup)}: {testName(setup)}
        </p>
        <Button
          className="button quiet"
          icon={Delete}
          label="Remove the last face"
          inactive={faces.length === 0}
          onClick={() => dice.dropFace(actionId)}
        />
        <Button className="button shrink-0" once onClick={() => actions.stopEntering(actionId)}>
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
            label={`Face ${index + 1}`}
            onClick={() => dice.enterFaces(actionId, [index + 1])}
          >
            <Die sides={sides} face={index + 1} className="size-11" />
          </Button>
        ))}
      </div>
      <p className="hint min-h-5">{faces.length > 0 && `So far: ${faces.join(', ')}`}</p>
      <TypedFaces key={actionId} actionId={actionId} entering={entering} />
    </div>
  );
}
