/** The games' own words, each with what it means at the table. */
export const EXPLANATIONS = {
  Code: 'A letter after a score, as in 8A. The published games use it for training: A is the best, and X is none. It changes no total.',
  Intensity: 'How strong a power is. Play a card with the power, and it adds to this number in place of an attribute.',
  'Serves as':
    'Any power can be played. An attack is also offered beside the weapons in a fight, and armour takes its intensity off damage.',
  Trump: 'A card of the attribute’s or power’s suit. It adds the top card of the deck, and more while those are trump.',
  Edge: 'After a card worth no more than your Edge, you may add another card to the same play.',
  Exchange:
    'One card is flipped each round. It adds to every opposed target and to NPCs’ damage. A positive aura heals a wound for each standing hero.',
  Owes: 'Damage that a hero has yet to pay, by discarding cards worth that much. Each card is a wound, and leaves the hand smaller until it is healed.',
  Doom: 'A Doom card that you play counts as usual, and then goes to the GM’s bank. The GM can spend it to add its value to a target.',
  Mishap: 'Fail with a card of the odd suit from your hand, and something else goes wrong too. The GM says what.',
  Opening: 'A dropped guard: soft −2 on Defense tests, until that character’s next action.',
  Inherent: 'Adds dice of the attribute’s type, or takes them away. One die is always left.',
  Soft: 'Rerolls. Each point of a bonus rerolls one failure, and each point of a penalty one success. The new face stands.',
};
export type Term = keyof typeof EXPLANATIONS;
