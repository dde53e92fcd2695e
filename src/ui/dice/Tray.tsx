import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { buildPool } from '../../rules/dice/pool';
import { Device } from '../../store/device/device';
import { DicePlay } from '../../store/play/dice';
import { Drafts } from '../../store/play/drafts';
import { diceNotation, poolText } from '../../table/dice/log/notation';
import { attributeFor } from '../../table/dice/model/setup';
import type { DiceSheet } from '../../table/dice/model/sheet';
import type { TestPlan } from '../../table/dice/plans/test';
import type { DiceView } from '../../table/dice/views/view';
import { attackTitle } from '../../table/log/fight-text';
import { listed, shownName } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { isReply } from '../../table/model/purpose';
import { refusalText } from '../../table/model/refusal';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { onDemand } from '../controls/on-demand';
import { useSelect, useStore } from '../controls/stores';
import { DeclareButton } from '../sheet/DeclareButton';
import { type Facts, OpenActions } from '../sheet/OpenAction';
import { ActButton, TrayFoot } from '../sheet/TrayFoot';
import { ofGame, usePlace } from '../table/open-table';
import { Adjustments } from './Adjustments';
import { AttackChoices } from './AttackChoices';
import { DiceChances } from './Picker';
import { Pool } from './Pool';
import { Toggles } from './Toggles';
import { useDiceView, useTestPlan } from './use-plan';

const RealDice = onDemand(async () => (await import('./RealDice')).RealDice, { prefetch: true });

/** What the GM has ruled of the planned test, as far as this seat is told. */
function factsOf({ roster }: DiceView, sheet: DiceSheet, { action, difficulty, opponent }: TestPlan): Facts {
  const ruled = byId(sheet.attributes, action?.ruledId);
  const other = byId(roster, opponent?.characterId);
  return [
    ...(action?.lacking.map((name) => `The GM asks for ${name}, which is not on this sheet`) ?? []),
    ruled && `Roll with ${shownName(ruled)}`,
    difficulty !== null && `Difficulty ${difficulty}`,
    opponent && `Against ${other ? shownName(other) : diceNotation(opponent.dice)}`,
  ];
}

export function Tray(props: { sheet: Sheet }): ReactNode {
  const drafts = useStore(Drafts);
  const dice = useStore(DicePlay);
  const sheet = ofGame(props.sheet, 'dice');
  const view = useDiceView();
  const { actions, gm } = view;
  const plan = useTestPlan(sheet);
  const { tab } = usePlace();
  const real = useSelect(Device, (device) => device.realDice);
  const [adjusting, setAdjusting] = useState(false);
  const { action, choice, setup, fault, secret, ownChoice, aiming, attack, aimed } = plan;

  const entering = action?.entering ? action : actions.find(({ characterId }) => characterId === null);
  if (entering?.entering) return <RealDice actionId={entering.id} entering={entering.entering} />;

  const roll = async (): Promise<void> => {
    setAdjusting(false);
    await dice.roll(plan);
  };
  const facts = factsOf(view, sheet, plan);
  const replying = isReply(action?.purpose);
  const manner = [
    choice?.kind === 'excellency' && 'Excellency',
    secret === 'hidden' && 'secret while hidden',
    real && 'real dice',
  ];
  return (
    <div className="@container mt-auto shrink-0 space-y-1.5 border-t px-3 pt-2 sm:space-y-2">
      <OpenActions characterId={sheet.id} action={action} facts={facts} />
      <div className="flex min-h-11 items-center gap-2">
        <p className="min-w-0 flex-1">
          <span className="title line-clamp-2 text-lg">
            {aimed && attack
              ? attackTitle(nameOf(attack.weapon ?? attack.skill), aimed.targets)
              : (setup?.skill ?? (fault ? 'This pool cannot be rolled' : 'Tap a skill on the sheet'))}
          </span>
          <span className={`block text-sm ${fault ? 'text-bad' : 'text-soft'}`}>
            {(fault && refusalText(fault)) ??
              listed(
                [
                  gm && view.fight && setup?.name,
                  setup?.attribute,
                  setup && poolText(setup),
                  ...manner,
                  aiming.fighter && !aimed && 'tap a target to attack',
                ],
                ' · ',
              )}
          </span>
        </p>
        {setup && <Pool setup={setup} />}
      </div>
      {setup && buildPool(setup.test).dice.includes(2) && (
        <p className="text-sm text-accent">A d2 cannot reach 4, so it never succeeds or raises.</p>
      )}
      {choice && <Toggles sheet={sheet} choice={choice} onChange={(toggles) => drafts.change(plan, { toggles })} />}
      {choice && adjusting && <Adjustments sheet={sheet} plan={plan} choice={choice} />}
      {aiming.fighter && <AttackChoices sheet={sheet} plan={plan} />}
      {!gm && setup && !aimed && action?.purpose.kind !== 'defence' && !(aiming.fighter && tab === 'fight') && (
        <DiceChances test={setup.test} />
      )}
      <TrayFoot characterId={sheet.id} {...{ action, facts }} secret={secret === 'chosen'}>
        <Button
          className="button shrink-0 aria-expanded:border-brass"
          icon={SlidersHorizontal}
          aria-expanded={adjusting}
          inactive={!choice}
          onClick={() => setAdjusting(!adjusting)}
        >
          <span className="@max-[19rem]:sr-only">Adjust</span>
        </Button>
        {ownChoice && !replying && !aimed ? (
          <DeclareButton
            attributes={sheet.attributes}
            attributeId={attributeFor(sheet, ownChoice)?.id}
            onDeclare={(words, suggested) => dice.declare(plan, words, suggested, ownChoice)}
          />
        ) : null}
        <ActButton plan={plan} ready={setup !== null} verb="Roll" onClick={roll} />
      </TrayFoot>
    </div>
  );
}
