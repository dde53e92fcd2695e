import type { ReactNode } from 'react';
import { attackTitle } from '../../store/play/aiming';
import type { Aimed } from '../../store/play/attacks';
import { CardPlay } from '../../store/play/cards';
import { Drafts } from '../../store/play/drafts';
import { difficultyText } from '../../table/cards/log/names';
import { abilitiesOf, weaponsOf } from '../../table/cards/model/ability';
import { BETWEEN_NPCS } from '../../table/cards/model/attack';
import { clashOf } from '../../table/cards/model/combat-style';
import type { CardSheet, Weapon } from '../../table/cards/model/sheet';
import { blowProspect } from '../../table/cards/plans/chances';
import { signed } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { attempt } from '../../table/model/refusal';
import type { SeenFighter } from '../../table/views/fight';
import { Chip } from '../controls/Button';
import { MainButton } from '../controls/MainButton';
import { useStore } from '../controls/stores';
import { Allies, MOST_FORESEEN, OtherAction, ProspectLine } from '../fight/AttackParts';
import { ofGame, useSheet } from '../table/open-table';
import { type NextPlay, useCardView } from './next-play';

interface Props {
  sheet: CardSheet;
  next: NextPlay;
}

export function Weapons({ sheet, next }: Props): ReactNode {
  const weapons = weaponsOf(sheet);
  const drafts = useStore(Drafts);
  const inUse = next.aimed !== null || next.unaimed;
  const chip = (weapon: Weapon | undefined): ReactNode => (
    <Chip
      key={weapon?.id ?? ''}
      pressed={inUse && weapon?.id === next.weapon?.id}
      onClick={() => drafts.change(next, { weaponId: weapon?.id ?? null, attributeId: null, spell: null })}
    >
      {weapon ? `${nameOf(weapon)} ${byId(sheet.powers, weapon.id)?.intensity ?? signed(weapon.damage)}` : 'Unarmed'}
    </Chip>
  );
  return (
    <div role="group" aria-label="Attacks" className="chip-row">
      {weapons.length > 0 && [...weapons, undefined].map(chip)}
      {!next.aiming.fighter?.npc && <OtherAction />}
    </div>
  );
}

/** The GM's exact chances for one target of the attack that a tray holds. */
function Foresight({
  sheet,
  next,
  aimed,
  target,
  alone,
}: Props & { aimed: Aimed; target: SeenFighter; alone: boolean }): ReactNode {
  const view = useCardView();
  const read = useSheet(target.characterId);
  const other = read && ofGame(read, 'cards');
  const { fighter, weaponId } = aimed;
  const attack =
    other && attempt(() => prepareAttack(view, { fighter, sheet }, weaponId, [{ fighter: target, sheet: other }]));
  if (attack && 'refusal' in attack) return <p className="text-sm text-bad">{attack.refusal.message}</p>;
  const clash = clashOf(view.combat, next.weapon, fighter.npc);
  const attribute = fighter.npc ? other && byId(abilitiesOf(view, other), clash.attributeId) : next.attribute;
  const difficulty = next.action?.difficulty ?? clash.difficulty;
  const blow = attack?.blows[0];
  if (!other || !attack || !blow?.terms || !attribute)
    return <ProspectLine name={target.name} against={'\u00a0'} prospect={null} alone={alone} />;
  const hero = fighter.npc
    ? { sheet: other, skillId: null, chosen: [] }
    : { sheet, skillId: next.skillId, chosen: next.cards };
  const prospect = blowProspect(view, attack, blow, {
    ...hero,
    ability: attribute,
    difficulty,
    doom: next.action?.doom ?? [],
  });
  const terms = `${difficultyText(difficulty)} + ${blow.terms.against} ${blow.terms.opposition}`;
  const against = fighter.npc
    ? `The best ${nameOf(attribute)} play must beat ${terms}`
    : `Against ${terms}${next.cards.length > 0 ? '' : ', with the best play'}`;
  return prospect ? (
    <ProspectLine name={target.name} {...{ against, prospect, alone }} />
  ) : (
    <p className="hint">{against}</p>
  );
}

export function Prospects({ sheet, next }: Props): ReactNode {
  const { aimed } = next;
  return aimed?.targets
    .slice(0, MOST_FORESEEN)
    .map((target) => (
      <Foresight key={target.id} {...{ sheet, next, aimed, target }} alone={aimed.targets.length === 1} />
    ));
}

/** An NPC plays no card: its attack asks each target for a defence. */
export function NpcAttack({ sheet, next }: Props): ReactNode {
  const cardPlay = useStore(CardPlay);
  const { aiming, aimed, weapon } = next;
  const atNpc = aimed?.targets.some(({ npc }) => npc);
  return (
    <div className="space-y-2">
      <p>
        <span className="title block truncate text-lg">
          {aimed ? attackTitle(weapon ? nameOf(weapon) : 'Attack', aimed) : aiming.fighter?.name}
        </span>{' '}
        {!aimed && <span className="hint block">Tap a target, who then plays a defence</span>}
      </p>
      <Weapons sheet={sheet} next={next} />
      <Allies tray={next} aiming={aiming} />
      {atNpc ? <p className="text-sm text-bad">{BETWEEN_NPCS}</p> : <Prospects sheet={sheet} next={next} />}
      <div className="tray-foot">
        <MainButton inactive={!aimed || atNpc} shortcut="r" onClick={() => aimed && cardPlay.npcAttack(next, aimed)}>
          Attack
        </MainButton>
      </div>
    </div>
  );
}
