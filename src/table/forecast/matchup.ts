import { npcHealth } from '../cards/model/combat-style';
import { handHealth } from '../cards/model/table';
import type { CardSituation } from '../cards/plans/play';
import type { CardView } from '../cards/views/view';
import { startingHealth } from '../dice/model/sheet';
import type { DiceSituation } from '../dice/plans/pool';
import { inJoiningOrder, newFighter, type Recruit } from '../model/fight';
import { type Health, standingOf } from '../model/health';
import { byId } from '../model/ids';
import type { Sheet } from '../sheet';
import type { View } from '../view';
import type { FightView, SeenFighter } from '../views/fight';
import { pick } from '../views/pick';

export type DiceFight = DiceSituation & { game: 'dice'; fight: FightView };
export type CardFight = CardSituation & Pick<CardView, 'game' | 'discard' | 'bank'> & { fight: FightView };

/** A fight to forecast, with all that its outcome depends on. It comes from the GM's view, which lacks the deck's order. */
export interface Matchup {
  table: DiceFight | CardFight;
  sheets: Sheet[];
  /** The foes all attack whoever has the least health, as the heroes do. */
  gangUp: boolean;
}

export interface Plan {
  recruits: readonly Recruit[];
  /** The recruits join the fight that is under way. Otherwise they begin one. */
  fromHere: boolean;
  gangUp: boolean;
}

const NEW_FIGHT: FightView = {
  id: 'forecast',
  round: 1,
  turnId: null,
  follow: true,
  realDice: false,
  newOrder: null,
  fighters: [],
};

function healthOf(view: View, sheet: Sheet, npc: boolean): Health {
  if (sheet.game === 'dice') return startingHealth(sheet);
  const { combat, hands } = view as CardView;
  const hand = npc ? undefined : byId(hands, sheet.id);
  return hand ? handHealth(hand) : npcHealth(combat, sheet);
}

function recruited(view: View, sheets: readonly Sheet[], recruits: readonly Recruit[]): SeenFighter[] {
  return inJoiningOrder(recruits, view.roster).flatMap(({ id, count }) => {
    const [member, sheet] = [byId(view.roster, id), byId(sheets, id)];
    if (!member || !sheet) return [];
    const standing = standingOf(healthOf(view, sheet, member.npc));
    return Array.from({ length: count }, (_, copy) => ({
      ...newFighter(member.npc ? `${id} ${copy}` : id, member, 1),
      ...standing,
      acted: false,
    }));
  });
}

/** The characters whose sheets a forecast needs. */
export function castOf({ fight }: View, { recruits, fromHere }: Plan): string[] {
  const fighting = fromHere ? (fight?.fighters ?? []) : [];
  return [...new Set([...fighting.map(({ characterId }) => characterId), ...recruits.map(({ id }) => id)])];
}

/** With cards only players play, so an NPC on the heroes' side has no way to fight. */
export function isLeftOut(game: View['game'], { npc, side }: SeenFighter): boolean {
  return game === 'cards' && npc && side === 'heroes';
}

/** Null unless there is someone on each side. */
export function matchupOf(view: View, sheets: Sheet[], { recruits, fromHere, gangUp }: Plan): Matchup | null {
  const running = fromHere ? view.fight : null;
  const present = (running?.fighters ?? []).map((each) =>
    each.id === running?.turnId && view.gm?.attacked ? { ...each, acted: true } : each,
  );
  const fighters = [...present, ...recruited(view, sheets, recruits)];
  if (new Set(fighters.filter((each) => !isLeftOut(view.game, each)).map(({ side }) => side)).size < 2) return null;
  const common = {
    seat: view.seat,
    roster: view.roster.filter(({ id }) => byId(sheets, id)),
    fight: { ...(running ?? NEW_FIGHT), fighters },
  };
  const table =
    view.game === 'dice'
      ? { ...common, ...pick(view, 'game', 'chainRaises', 'damageRule', 'openings') }
      : {
          ...common,
          ...pick(view, 'game', 'deck', 'extras', 'attributes', 'combat', 'houseRule', 'tiesSucceed', 'realDeck'),
          ...pick(view, 'hands', 'discard', 'bank'),
          exchanges: running ? view.exchanges : [],
        };
  return { table, sheets, gangUp };
}
