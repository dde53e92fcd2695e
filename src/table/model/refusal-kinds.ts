import * as v from 'valibot';
import { LIMITS } from './limits';
import { wholeRule } from './primitives';
import { STORAGE_FAULTS, type StorageFault } from './storage-faults';

/** The facts that a kind of refusal carries, and the sentence that is made of them. */
export interface Wording<Facts> {
  facts: v.GenericSchema<unknown, Facts>;
  text(facts: Facts): string;
}

type FactsOf<E extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<E, undefined>>;

function withFacts<E extends v.ObjectEntries>(entries: E, text: (facts: FactsOf<E>) => string): Wording<FactsOf<E>> {
  return { facts: v.object(entries), text };
}

const Text = v.string();
const Figure = v.number();
const NAME = { name: Text };
const LIMIT = { limit: Figure };

/** Every kind of refusal, with its words. */
export const REFUSALS = {
  // Any command
  forbidden: 'Your seat cannot do that.',
  otherGame: 'That belongs to the other game.',
  cutOff: 'You are cut off from the table, so that has to wait.',
  notMeeting: 'That needs the GM, so it is for next time. Until then you can edit your sheet and spend experience.',
  unknown: 'The table refused that, for a reason that this version does not know.',
  invalid: withFacts({ field: Text, rule: Text }, ({ field, rule }) => `${field} ${rule}.`),
  tableLeaving: 'This table is moving to another device, so nothing can change for now.',
  tableMoved: 'This is a read-only copy of a table that has moved to another device.',
  storage: withFacts(
    { fault: v.picklist(Object.keys(STORAGE_FAULTS) as StorageFault[]) },
    ({ fault }) => STORAGE_FAULTS[fault],
  ),
  local: withFacts({ message: Text }, ({ message }) => message),

  // Characters and sheets
  characterGone: 'That character is no longer at the table.',
  characterUnknown: 'That character is not at the table.',
  characterExists: 'That character is already at the table.',
  tooManyCharacters: `A table can hold at most ${LIMITS.characters} characters.`,
  notInBin: withFacts(NAME, ({ name }) => `${name} is not in the bin, and so was not erased.`),
  sheetUnreadable: withFacts(NAME, ({ name }) => `The sheet of ${name} cannot be read.`),
  offerChanged: 'That was not bought, because the score or its price has changed.',
  tooLittleExperience: withFacts(
    { price: Figure, held: Figure },
    ({ price, held }) => `That costs ${price} experience, and the sheet has ${held}.`,
  ),
  notInHistory: 'The sheet’s history no longer reaches that far.',
  scoresMovedOn: 'Those scores have all been changed again since, so there is nothing to revert.',
  noSuchList: withFacts(NAME, ({ name }) => `This sheet has no ${name}.`),
  noSuchField: withFacts(NAME, ({ name }) => `A sheet has no field to edit called “${name}”.`),
  notText: withFacts(NAME, ({ name }) => `“${name}” is not text.`),
  changedElsewhere: withFacts(
    { meant: Text, stands: Text },
    ({ meant, stands }) => `“${meant}” was not saved, because it was first changed elsewhere to “${stands}”.`,
  ),
  rowGone: 'That row is no longer on the sheet.',
  counterPastLimit: withFacts(
    NAME,
    ({ name }) => `${name} ${wholeRule(-LIMITS.counter, LIMITS.counter)}, and would pass that.`,
  ),
  sheetOfOtherGame: withFacts({ tableGame: Text }, ({ tableGame }) =>
    tableGame === 'dice'
      ? 'That character is for the card game, and this table plays the dice game.'
      : 'That character is for the dice game, and this table plays the card game.',
  ),

  // Notes, encounters and sessions
  emptyNote: 'Write something first.',
  notYourNote: 'That is not a note of yours.',
  pageGone: 'That page has been removed.',
  pageExists: 'That page is already in the notes.',
  pageUnreadable: 'The text of that page cannot be read.',
  tooManyHandouts: `Players can keep at most ${LIMITS.handouts} handouts and clues. Hide an old one first.`,
  clockGone: 'That clock has been removed.',
  tooManyClocks: `A table can have at most ${LIMITS.clocks} clocks.`,
  unnamedGift: 'Say what is given.',
  nothingToGive: withFacts({ ...NAME, gift: Text }, ({ name, gift }) => `${name} has too little to give: ${gift}.`),
  noRoomForGift: withFacts(
    { ...NAME, gift: Text },
    ({ name, gift }) => `That would take ${name}’s ${gift} past its maximum.`,
  ),
  opponentLacksSkill: withFacts({ ...NAME, skill: Text }, ({ name, skill }) =>
    skill ? `${name} has no ${skill} skill to answer with.` : `Name the skill that ${name} answers with.`,
  ),
  tooManyPages: `The notes can hold at most ${LIMITS.pages} pages.`,
  tooManyEncounters: `A table can hold at most ${LIMITS.rows} encounters.`,
  encounterNameTaken: withFacts(NAME, ({ name }) => `Another encounter is called “${name}”.`),
  encounterIncomplete: 'An encounter came without one of its NPCs.',
  sessionEnded: 'That session has already ended.',

  // Actions and the log
  actionGone: 'That action is no longer open.',
  actionResolved: 'That action has had its result.',
  attributeStands: 'That action has had its result, so its attribute stands.',
  actionSet: 'Only the GM can cancel an action once it is set.',
  defenceNotGranted: 'To let the attack miss, cancel the defence.',
  answerNeedsRoll: 'An answer needs a roll.',
  answerNotJudged: 'An answer is judged with the test that it answers.',
  entryUnknown: 'That entry is not in the log.',
  notAnAction: 'That entry is not an action.',
  takenBack: 'That action was taken back.',
  notAResult: 'Only a result can be taken back.',
  movedOn: 'Play has moved on, so that can no longer be undone.',

  // Fights
  fightOver: 'The fight is over.',
  fightUnderWay: 'A fight is already under way.',
  tooManyFighters: `A fight can hold at most ${LIMITS.fighters} fighters.`,
  tooManyConditions: `A fighter can have at most ${LIMITS.conditions} conditions.`,
  fighterGone: 'That fighter is no longer in the fight.',
  fighterDown: withFacts(NAME, ({ name }) => `${name} is down.`),
  onlyForNpc: 'That can be changed only for an NPC.',
  notYourAttack: 'That is another fighter’s attack.',
  ownTarget: 'A fighter cannot be their own target.',
  notAnAttack: 'That entry is not an attack.',
  notATarget: 'That fighter was not a target.',
  attackNotOpposed: 'An attack is opposed by the fighters in it.',
  yetToDefend: withFacts(NAME, ({ name }) => `${name} has yet to defend.`),
  nothingToHeal: 'There is nothing to heal.',
  noHealthLeft: 'There is no health left to lose.',
  everyoneDown: 'Everyone is down. Heal someone, or end the fight.',
  othersHaveActed: 'Everyone else has acted in this round.',
  alreadyActed: withFacts(NAME, ({ name }) => `${name} has already acted in this turn.`),
  noEarlierTurn: 'There is no earlier turn to go back to.',

  // Dice
  noSkillChosen: 'Choose a skill to roll.',
  skillGone: withFacts(NAME, ({ name }) => `That skill is no longer on the sheet of ${name}.`),
  notADefence: withFacts(NAME, ({ name }) => `${name} is not a Defense skill.`),
  needsAttribute: withFacts(NAME, ({ name }) => `${name} needs an attribute to roll.`),
  emptyPool: 'A pool needs at least one die.',
  poolTooLarge: withFacts(
    { size: Figure },
    ({ size }) => `A pool can hold at most ${LIMITS.pool} dice; this one has ${size}.`,
  ),
  softTooLarge: withFacts(
    { soft: Figure },
    ({ soft }) => `The net soft modifier must be within ±${LIMITS.soft}; this one is ${soft}.`,
  ),
  zeroDifficulty: `A difficulty ${wholeRule(1, LIMITS.difficulty)}.`,
  takesNoDifficulty: 'That action is settled without a difficulty.',
  notARoll: 'That entry is not a roll.',
  ownOpponent: 'A character cannot oppose their own test.',
  alreadyAnswered: 'That test has had its answer.',
  noAnswer: 'That test has no answer to take back.',
  answerTakenBack: 'That answer was taken back.',
  notAContest: 'That entry is not a contest.',
  notInContest: 'That roll is no part of the contest.',
  contestSize: `A contest takes from 2 to ${LIMITS.fighters} characters.`,
  contendsAsFighter: withFacts(NAME, ({ name }) => `${name} is in the fight, and takes part as a fighter.`),
  hiddenInContest: 'A hidden fighter cannot be in a contest.',
  noFighters: 'Nobody is in the fight.',
  orderPending: 'The last roll for order is still waiting for someone.',
  notWaitingForDice: 'That roll is no longer waiting for dice.',
  spareFaces: withFacts(LIMIT, ({ limit }) => `That is more faces than this roll needs: it ends after ${limit}.`),
  tooManyFaces: withFacts(LIMIT, ({ limit }) => `A roll can have at most ${limit} faces.`),
  valueTooLow: withFacts(LIMIT, ({ limit }) => `This pool’s value is at least ${limit}.`),
  valueTooHigh: withFacts(LIMIT, ({ limit }) => `This pool’s value is at most ${limit}.`),
  noSuchFace: withFacts({ sides: Figure, face: Figure }, ({ sides, face }) => `A d${sides} cannot show ${face}.`),

  // Cards
  noHand: 'That character has no hand.',
  holdsNoHand: 'Only player characters who are present hold a hand.',
  notInHand: 'That card is not in the hand.',
  notInDeck: 'That card is not in this deck.',
  notInBank: 'That card is no longer in the Doom bank.',
  cardTwice: 'A card can be used only once.',
  cardOnTable: 'That card is already on the table.',
  tooManyCards: 'That is more cards than the hand holds.',
  noCardToFlip: 'There is no card to flip.',
  notWaitingForCard: 'That play is no longer waiting for a card.',
  noSuchAbility: 'There is no such attribute or power.',
  noSuchAttribute: 'The table has no such attribute.',
  oddSuit: 'An attribute needs one of the deck’s ordinary suits.',
  sameDeck: 'The table already uses that deck.',
  npcTakesNoDifficulty: 'An NPC plays no card, so it takes no difficulty.',
  noOpposingAttribute: 'Choose the attribute that they oppose with.',
  noTotal: 'That action was automatic, so there is no total to judge.',
  attackSettled: 'An attack is settled. Change its damage, or take it back.',
  heroAttacksByCard: 'A player character attacks by playing a card.',
  betweenNpcs: 'Only players play cards. Between NPCs, give the damage by hand.',
  heroOut: withFacts(NAME, ({ name }) => `${name} is out until healed.`),
  noCardsToLose: 'That character has no cards to lose.',
  noWounds: 'That character has no wounds.',
  noDamage: 'There is no damage to discard for.',
  tooMuchDamage: `Damage can come to at most ${LIMITS.damage}.`,
  discardTooLow: withFacts(LIMIT, ({ limit }) => `Discard cards worth ${limit} or more, or the whole hand.`),
  spellsUnused: 'This table does not use spells.',
  spellInAttack: 'A spell is cast as an action of its own. The GM can oppose it.',
  oddTrump: withFacts(
    { name: Text, suit: Text },
    ({ name, suit }) => `The trump suit of ${name}, “${suit}”, is not one of the deck’s ordinary suits.`,
  ),
  owesDiscard: withFacts(
    { name: Text, damage: Figure },
    ({ name, damage }) => `${name} must first discard for ${damage} damage.`,
  ),
  pastEdge: withFacts(
    { name: Text, edge: Figure },
    ({ name, edge }) => `Another card may follow only one worth ${edge} or less, the Edge of ${name}.`,
  ),
  noSpellPoints: withFacts({ name: Text, art: Text }, ({ name, art }) => `${name} has no ${art} points.`),
  spellTooCostly: withFacts(
    { name: Text, cost: Figure, points: Figure },
    ({ name, cost, points }) => `That spell costs ${cost} points, and ${name} has ${points}.`,
  ),
};
