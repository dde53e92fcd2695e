import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { buildPool } from '../../rules/dice/pool';
import { useDevice } from '../../store/hooks';
import { changeDraft, resetDraft } from '../../store/draft';
import { send } from '../../store/table';
import { poolText } from '../../table/dice/notation';
import { type Choice, modifiersFor, type Setup } from '../../table/dice/setup';
import type { DiceSheet } from '../../table/dice/sheet';
import { byId, nameOf } from '../../table/fields';
import type { Sheet } from '../../table/sheet';
import { Button, Chip } from '../controls/Button';
import { toggled } from '../controls/ChipSet';
import { onDemand, useLoaded } from '../controls/on-demand';
import { loadLater } from '../later';
import { DeclareButton, OpenAction } from '../sheet/OpenAction';
import { ofGame } from '../table/open-table';
import { Die } from './Die';
import { effectOf } from './modifier-text';
import { useDiceView, usePlanned } from './planned';

const Adjustments = onDemand(loadLater, (later) => later.Adjustments);
const RealDice = onDemand(loadLater, (later) => later.RealDice);

const MOST_DRAWN = 12;

function Pool({ setup }: { setup: Setup }): ReactNode {
  const { dice, skillDice } = buildPool(setup.test);
  const [own, added] = [dice.slice(0, skillDice), dice.slice(skillDice)];
  const addedRoom = Math.min(added.length, Math.max(MOST_DRAWN - own.length, MOST_DRAWN / 3));
  return (
    <div aria-hidden className="flex max-w-[55%] flex-wrap items-center justify-end">
      {own.slice(0, MOST_DRAWN - addedRoom).map((sides, index) => (
        <Die key={index} sides={sides} className={dice.length > 7 ? 'size-5' : 'size-7'} />
      ))}
      {added.slice(0, addedRoom).map((sides, index) => (
        <Die key={index} sides={sides} tone="static" className={dice.length > 7 ? 'size-5' : 'size-7'} />
      ))}
      {dice.length > MOST_DRAWN && <span className="hint pl-1">+{dice.length - MOST_DRAWN}</span>}
    </div>
  );
}

function Toggles({ sheet, choice }: { sheet: DiceSheet; choice: Choice }): ReactNode {
  const optional = modifiersFor(sheet, choice.skillId).filter(({ always }) => !always);
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {optional.map((modifier) => (
        <Chip
          key={modifier.id}
          pressed={choice.toggles.includes(modifier.id)}
          onClick={() => changeDraft(sheet.id, { toggles: toggled(choice.toggles, modifier.id) })}
        >
          <span className="truncate">{nameOf(modifier)}</span>{' '}
          <span className="shrink-0 font-normal">{effectOf(modifier)}</span>
        </Chip>
      ))}
    </div>
  );
}

export function Tray(props: { sheet: Sheet }): ReactNode {
  const sheet = ofGame(props.sheet, 'dice');
  const { actions, gm } = useDiceView();
  const planned = usePlanned(sheet);
  const real = useDevice((device) => device.realDice);
  const later = useLoaded(loadLater);
  const [adjusting, setAdjusting] = useState(false);
  const { action, choice, setup, fault, secret, attributeId } = planned;

  const entering = action?.entering ? action : actions.find(({ characterId }) => characterId === null);
  if (entering?.entering) return <RealDice actionId={entering.id} entering={entering.entering} />;

  const roll = async (): Promise<void> => {
    setAdjusting(false);
    // One-off modifiers are for one roll; the skill stays, so that rolling again is one tap.
    if (choice && (await send({ type: 'roll', characterId: sheet.id, choice, real, secret })))
      resetDraft(sheet.id, { skillId: choice.skillId, secret });
  };
  const ruled = byId(sheet.attributes, action?.ruledId);
  const manner = [choice?.kind === 'excellency' && 'Excellency', secret && 'secret', real && 'real dice'];
  return (
    <div className="@container mt-auto shrink-0 space-y-2 border-t px-3 pt-3">
      {action && (
        <OpenAction
          action={action}
          facts={[
            action.answers && `Answer ${action.answers.name}’s ${action.answers.skill}`,
            ruled && `Roll with ${nameOf(ruled)}`,
            action.difficulty !== null && `Difficulty ${action.difficulty}`,
          ]}
        />
      )}
      <div className="flex min-h-11 items-center gap-2">
        <p className="min-w-0 flex-1">
          <span className="title block truncate text-lg">
            {setup?.skill ?? (fault ? 'This pool cannot be rolled' : 'Tap a skill on the sheet')}
          </span>
          <span className={`block text-sm ${fault ? 'text-bad' : 'text-soft'}`}>
            {fault ?? [setup?.attribute, setup && poolText(setup), ...manner].filter(Boolean).join(' · ')}
          </span>
        </p>
        {setup && <Pool setup={setup} />}
      </div>
      {setup && buildPool(setup.test).dice.includes(2) && (
        <p className="text-sm text-accent">A d2 cannot reach 4, so it never succeeds or raises.</p>
      )}
      {choice && <Toggles sheet={sheet} choice={choice} />}
      {choice && adjusting && <Adjustments sheet={sheet} planned={planned} choice={choice} />}
      {!gm && setup && later && <later.DiceChances test={setup.test} />}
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
        {choice && !action?.answers ? (
          <DeclareButton
            words={action?.words ?? ''}
            attributes={sheet.attributes}
            attributeId={attributeId}
            intentOf={(words, suggested) => ({
              type: 'declareTest',
              characterId: sheet.id,
              words,
              attributeId: suggested,
              choice,
            })}
          />
        ) : null}
        <Button className="button primary main" inactive={!setup} shortcut="r" onClick={roll}>
          Roll
        </Button>
      </div>
    </div>
  );
}
