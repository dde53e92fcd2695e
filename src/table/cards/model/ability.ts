import { byId } from '../../model/ids';
import { type CardSheet, kindredIn, type Power, scoreOf, type Weapon } from './sheet';

/** What a play can be made with: an attribute, or a power whose intensity stands in for one. */
export interface Ability {
  id: string;
  name: string;
  suit: string;
  value: number;
  /** The attribute that opposes it, unless the GM chooses another. */
  opposedId: string | undefined;
}

/** A suit that no card has, for an ability with no trump. */
export const NO_SUIT = 'none';

type Attributes = readonly { id: string; name: string; suit: string }[];

function abilityOfPower(attributes: Attributes, { id, name, intensity, trumpId }: Power): Ability {
  const trump = kindredIn(attributes, trumpId);
  return { id, name, suit: trump?.suit ?? NO_SUIT, value: intensity, opposedId: (trump ?? attributes[0])?.id };
}

export function abilitiesOf({ attributes }: { attributes: Attributes }, sheet: CardSheet): Ability[] {
  return [
    ...attributes.map(({ id, name, suit }) => ({ id, name, suit, value: scoreOf(sheet, id), opposedId: id })),
    ...sheet.powers.map((power) => abilityOfPower(attributes, power)),
  ];
}

const asWeapon = ({ id, name, use }: Power): Weapon => ({
  id,
  name,
  damage: 0,
  ranged: use === 'ranged',
  skillId: null,
});

/** A sheet's weapons, and the powers that it marks as attacks. */
export function weaponsOf({ weapons, powers }: CardSheet): Weapon[] {
  return [...powers.filter(({ use }) => use === 'close' || use === 'ranged').map(asWeapon), ...weapons];
}

/** Any power can be turned on a target, and is close unless it is marked as ranged. */
export function weaponById({ weapons, powers }: CardSheet, id: string | null | undefined): Weapon | undefined {
  return byId([...powers.map(asWeapon), ...weapons], id);
}
