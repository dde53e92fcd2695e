import { LOWEST_SUCCESS } from '../../rules/dice/die';
import { DECKS } from '../../rules/cards/decks';
import { LEVEL, levelName } from '../../rules/cards/ladder';
import type { Clash } from '../../table/cards/model/combat-style';
import { uses } from '../../table/cards/model/extras';
import type { CardView } from '../../table/cards/views/view';
import type { DiceView } from '../../table/dice/views/view';
import { capitalised, shownName } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import type { View } from '../../table/view';
import { EXPLANATIONS } from '../controls/explanations';

/** How one table plays, in few words. A rule that the table does not use is false. */
interface TableRules {
  steps: string[];
  facts: Record<string, string | false>;
}

const DICE_DAMAGE = {
  margin: 'The difference, plus the weapon’s bonus, comes off health. At 0 you are down.',
  fixed: 'The weapon’s bonus, and at least 1, comes off health. At 0 you are down.',
  none: 'A hit does none by itself. The GM says what it costs.',
};

function diceRules({ chainRaises, damageRule }: DiceView): TableRules {
  return {
    steps: [
      'Say what you do. Tap a skill, then Roll.',
      `Its rank is how many dice, and the attribute says which. Each ${LOWEST_SUCCESS} or more is a success.`,
      'You need as many successes as the GM’s difficulty.',
    ],
    facts: {
      Raises: `A highest face adds a die, which ${chainRaises ? 'can raise too' : 'cannot raise again'}.`,
      Soft: 'A bonus rerolls failures, and a penalty successes.',
      Attack: 'Your skill and weapon against their Defense skill and armour. More successes hit, and a tie misses.',
      Damage: DICE_DAMAGE[damageRule],
      Opening: EXPLANATIONS.Opening,
    },
  };
}

const HOUSE_CARDS = {
  none: false,
  setbacks: `One flip makes each action ${LEVEL} harder (−) or easier (+).`,
  addCard: 'One flip adds its value to each difficulty.',
} as const;

function cardRules(view: CardView): TableRules {
  const { attributes, combat, deck, houseRule, tiesSucceed } = view;
  const named = (id: string): string => shownName(byId(attributes, id) ?? { name: id });
  const clash = ({ difficulty, attributeId, againstId }: Clash): string =>
    `${levelName(difficulty) ?? difficulty} ${named(attributeId)} against ${named(againstId)}`;
  const clashes = (close: Clash, ranged: Clash): string => `${clash(close)}. Ranged: ${clash(ranged)}.`;
  const damage = { margin: 'margin', total: 'total', attribute: named(combat.heroDamageId) }[combat.heroDamage];
  const protection = combat.protectionId === null ? 'armour' : `${named(combat.protectionId)} and armour`;
  const odd = capitalised(DECKS[deck].oddSuit);
  return {
    steps: [
      'Add a card to an attribute. A skill helps.',
      'A card of its suit is trump, and flips more.',
      tiesSucceed ? 'Reach the GM’s target. A tie succeeds.' : 'Beat the GM’s target. A tie fails.',
    ],
    facts: {
      'House card': HOUSE_CARDS[houseRule],
      Edge: 'After a card up to your Edge, add another.',
      [odd]: `Failing with this suit is a mishap.${uses(view, 'doom') ? ' The GM banks the card, to raise a target.' : ''}`,
      Exchange: uses(view, 'exchange') && 'Each round’s flip adds to opposed targets.',
      Spells: uses(view, 'spells') && 'Five parts add up to the cost and difficulty.',
      Attack: clashes(combat.closeAttack, combat.rangedAttack),
      Defence: clashes(combat.closeDefence, combat.rangedDefence),
      Damage: `Your ${damage} and weapon, less ${protection}.`,
      Wounds: 'Discard cards worth the damage that you take. With no hand left, you are out.',
    },
  };
}

export function tableRules(view: View): TableRules {
  return view.game === 'dice' ? diceRules(view) : cardRules(view);
}
