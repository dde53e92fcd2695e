import type { ReactNode } from 'react';
import { CardPlay } from '../../store/play/cards';
import { Drafts } from '../../store/play/drafts';
import { names } from '../../table/cards/log/entry-text';
import { termsText } from '../../table/cards/log/target-text';
import { weaponsOf } from '../../table/cards/model/ability';
import { houseRuleFor, inBlow, termsOf } from '../../table/cards/model/judging';
import type { CardSheet, Weapon } from '../../table/cards/model/sheet';
import { attackIn, defenceAgainst, planAttack } from '../../table/cards/plans/attack';
import { blowProspect } from '../../table/cards/plans/chances';
import { planPlay, type PlayPlan } from '../../table/cards/plans/play';
import { attackTitle } from '../../table/log/fight-text';
import { isolated, shownName, signed } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { attempt, refusalText } from '../../table/model/refusal';
import type { Aimed } from '../../table/plans/aiming';
import type { SeenFighter } from '../../table/views/fight';
import { Chip } from '../controls/Button';
import { MainButton } from '../controls/MainButton';
import { useStore } from '../controls/stores';
import { Allies, MOST_TARGETS_LISTED, OtherAction, ProspectLine } from '../fight/AttackParts';
import { useCardView, useSheetReader } from './use-plan';

interface Props {
  sheet: CardSheet;
  plan: PlayPlan;
}

export function Weapons({ sheet, plan }: Props): ReactNode {
  const weapons = weaponsOf(sheet);
  const drafts = useStore(Drafts);
  const inUse = plan.aimed !== null || plan.unaimed;
  const chip = (weapon: Weapon | undefined): ReactNode => (
    <Chip
      key={weapon?.id ?? ''}
      pressed={inUse && weapon?.id === plan.weapon?.id}
      onClick={() => drafts.change(plan, { weaponId: weapon?.id ?? null, attributeId: null, spell: null })}
    >
      {weapon ? `${shownName(weapon)} ${byId(sheet.powers, weapon.id)?.intensity ?? signed(weapon.damage)}` : 'Unarmed'}
    </Chip>
  );
  return (
    <div role="group" aria-label="Attacks" className="chip-row scrolling-row">
      {weapons.length > 0 && [...weapons, undefined].map(chip)}
      {!plan.aiming.fighter?.npc && <OtherAction />}
    </div>
  );
}

/** The GM's exact chances in one blow. `sheet` and `plan` are those of the hero who plays. */
function AttackChances({
  sheet,
  plan,
  parties,
  alone,
}: Props & { parties: Omit<Aimed, 'allies'>; alone: boolean }): ReactNode {
  const view = useCardView();
  const sheetOf = useSheetReader([parties.fighter, ...parties.targets].map(({ characterId }) => characterId));
  const name = parties.targets[0]?.name ?? '';
  const attack = attempt(() => planAttack(view, parties, sheetOf));
  if (attack && 'refusal' in attack) return <p className="text-sm text-bad">{refusalText(attack.refusal)}</p>;
  const blow = attack?.blows[0];
  const { commitment, difficulty } = plan;
  if (!attack || !blow?.terms || !commitment)
    return <ProspectLine {...{ name, alone }} against={'\u00a0'} prospect={null} />;

  const prospect = blowProspect(view, sheet, plan, attack, blow);
  const [play, opposing] = inBlow(commitment, blow.terms);
  const house = houseRuleFor(play, true) === 'none' ? '' : ', before the house card';
  const terms = `${termsText(termsOf(play, difficulty ?? 0, opposing))}${house}`;
  const supposed = plan.cards.length === 0 && prospect && names(prospect.played);
  const against = attack.defended
    ? `${isolated(commitment.attribute.name)}${supposed ? `, with the ${supposed},` : ''} must beat ${terms}`
    : `Against ${terms}${supposed ? ', with the best play' : ''}`;
  return prospect ? <ProspectLine {...{ name, against, prospect, alone }} /> : <p className="hint">{against}</p>;
}

/** The same before an NPC attacks, from the defence that the target would be asked for. */
function DefenceChances({ plan, aimed, target }: { plan: PlayPlan; aimed: Aimed; target: SeenFighter }): ReactNode {
  const view = useCardView();
  const sheet = useSheetReader([target.characterId])(target.characterId);
  const alone = aimed.targets.length === 1;
  if (!sheet) return <ProspectLine name={target.name} against={'\u00a0'} prospect={null} alone={alone} />;
  const defence = planPlay(view, sheet, defenceAgainst(view, aimed.fighter, plan.weapon, target, false), {});
  return <AttackChances {...{ sheet, alone }} plan={defence} parties={{ ...aimed, targets: [target] }} />;
}

/** The chances of the attack that a tray holds, or that it defends against. */
export function Prospects({ sheet, plan }: Props): ReactNode {
  const parties = attackIn(useCardView(), plan);
  const { aimed } = plan;
  return parties?.targets
    .slice(0, MOST_TARGETS_LISTED)
    .map((target) =>
      aimed?.fighter.npc ? (
        <DefenceChances key={target.id} {...{ plan, aimed, target }} />
      ) : (
        <AttackChances
          key={target.id}
          {...{ sheet, plan }}
          parties={{ ...parties, targets: [target] }}
          alone={parties.targets.length === 1}
        />
      ),
    );
}

/** An NPC plays no card: its attack asks each target for a defence. */
export function NpcAttack({ sheet, plan }: Props): ReactNode {
  const cardPlay = useStore(CardPlay);
  const { aiming, aimed, weapon } = plan;
  const atNpc = aimed?.targets.some(({ npc }) => npc);
  return (
    <div className="space-y-2">
      <p>
        <span className="title block truncate text-lg">
          {aimed
            ? `${isolated(aimed.fighter.name)}: ${attackTitle(weapon && nameOf(weapon), aimed.targets)}`
            : aiming.fighter?.name}
        </span>{' '}
        {!aimed && <span className="hint block">Tap a target, who then plays a defence</span>}
      </p>
      <Weapons sheet={sheet} plan={plan} />
      <Allies tray={plan} aiming={aiming} />
      {atNpc ? (
        <p className="text-sm text-bad">{refusalText({ kind: 'betweenNpcs' })}</p>
      ) : (
        <Prospects sheet={sheet} plan={plan} />
      )}
      <div className="tray-foot">
        <MainButton inactive={!aimed || atNpc} shortcut="r" onClick={() => aimed && cardPlay.npcAttack(plan, aimed)}>
          Attack
        </MainButton>
      </div>
    </div>
  );
}
