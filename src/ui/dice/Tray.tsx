import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { buildPool } from '../../rules/dice/pool';
import { Device } from '../../store/device/device';
import { attackTitle } from '../../store/play/aiming';
import { DicePlay } from '../../store/play/dice';
import { Drafts } from '../../store/play/drafts';
import { poolText } from '../../table/dice/log/notation';
import { attributeFor } from '../../table/dice/model/setup';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { MainButton } from '../controls/MainButton';
import { useSelect, useStore } from '../controls/stores';
import { DeclareButton } from '../sheet/DeclareButton';
import { OpenActions } from '../sheet/OpenAction';
import { ofGame, usePlace } from '../table/open-table';
import { Adjustments } from './Adjustments';
import { AttackChoices } from './AttackChoices';
import { useDiceView, useNextTest } from './next-test';
import { DiceChances } from './Picker';
import { Pool } from './Pool';
import { RealDice } from './RealDice';
import { Toggles } from './Toggles';

export function Tray(props: { sheet: Sheet }): ReactNode {
  const drafts = useStore(Drafts);
  const dice = useStore(DicePlay);
  const sheet = ofGame(props.sheet, 'dice');
  const { actions, gm } = useDiceView();
  const next = useNextTest(sheet);
  const { tab } = usePlace();
  const real = useSelect(Device, (device) => device.realDice);
  const [adjusting, setAdjusting] = useState(false);
  const { action, choice, setup, fault, secret, ownChoice, aiming, attack, aimed } = next;

  const entering = action?.entering ? action : actions.find(({ characterId }) => characterId === null);
  if (entering?.entering) return <RealDice actionId={entering.id} entering={entering.entering} />;

  const roll = async (): Promise<void> => {
    setAdjusting(false);
    if (choice) await dice.roll(next, choice, aimed);
  };
  const ruled = byId(sheet.attributes, action?.ruledId);
  const manner = [choice?.kind === 'excellency' && 'Excellency', secret && 'secret', real && 'real dice'];
  return (
    <div className="@container mt-auto shrink-0 space-y-1.5 border-t px-3 pt-2 sm:space-y-2">
      <OpenActions
        characterId={sheet.id}
        action={action}
        facts={
          action
            ? [
                ...action.lacking.map((name) => `The GM asks for ${name}, which is not on this sheet`),
                ruled && `Roll with ${nameOf(ruled)}`,
                action.difficulty !== null && `Difficulty ${action.difficulty}`,
              ]
            : []
        }
      />
      <div className="flex min-h-11 items-center gap-2">
        <p className="min-w-0 flex-1">
          <span className="title line-clamp-2 text-lg">
            {aimed && attack
              ? attackTitle(nameOf(attack.weapon ?? attack.skill), aimed)
              : (setup?.skill ?? (fault ? 'This pool cannot be rolled' : 'Tap a skill on the sheet'))}
          </span>
          <span className={`block text-sm ${fault ? 'text-bad' : 'text-soft'}`}>
            {fault ??
              [
                setup?.attribute,
                setup && poolText(setup),
                ...manner,
                aiming.fighter && !aimed && 'tap a target to attack',
              ]
                .filter(Boolean)
                .join(' · ')}
          </span>
        </p>
        {setup && <Pool setup={setup} />}
      </div>
      {setup && buildPool(setup.test).dice.includes(2) && (
        <p className="text-sm text-accent">A d2 cannot reach 4, so it never succeeds or raises.</p>
      )}
      {choice && <Toggles sheet={sheet} choice={choice} onChange={(toggles) => drafts.change(next, { toggles })} />}
      {choice && adjusting && <Adjustments sheet={sheet} next={next} choice={choice} />}
      {aiming.fighter && <AttackChoices sheet={sheet} next={next} />}
      {!gm && setup && !aimed && !action?.defends && !(aiming.fighter && tab === 'fight') && (
        <DiceChances test={setup.test} />
      )}
      <div className="tray-foot">
        <Button
          className="button shrink-0 aria-expanded:border-brass"
          icon={SlidersHorizontal}
          aria-expanded={adjusting}
          inactive={!choice}
          onClick={() => setAdjusting(!adjusting)}
        >
          <span className="@max-[19rem]:sr-only">Adjust</span>
        </Button>
        {ownChoice && !action?.answers && !aimed ? (
          <DeclareButton
            attributes={sheet.attributes}
            attributeId={attributeFor(sheet, ownChoice)?.id}
            onDeclare={(words, suggested) => dice.declare(next, words, suggested, ownChoice)}
          />
        ) : null}
        <MainButton standsFor={action?.id} inactive={!setup} shortcut="r" onClick={roll}>
          {action?.defends ? 'Defend' : 'Roll'}
        </MainButton>
      </div>
    </div>
  );
}
