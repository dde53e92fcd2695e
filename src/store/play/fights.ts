import type { FighterChange } from '../../table/commands/fights/fight';
import { counted, shownName } from '../../table/log/phrases';
import type { ConditionKind } from '../../table/model/condition';
import type { FightOptions, Recruit, Turn } from '../../table/model/fight';
import { nameOf } from '../../table/model/names';
import type { SeenFighter } from '../../table/views/fight';
import { Device } from '../device/device';
import { TableStore } from '../table/table-store';

type Named = Pick<SeenFighter, 'id' | 'name'>;

const idsOf = (fighters: readonly Named[]): string[] => fighters.map(({ id }) => id);
const namesOf = (fighters: readonly Named[]): string =>
  fighters.length > 3 ? counted(fighters.length, 'fighter') : fighters.map(shownName).join(', ');

/** Running a fight. Its attacks are made from the trays. */
export class Fights extends TableStore {
  start(recruits: Recruit[], follow: boolean = true): Promise<boolean> {
    const realDice = this.view?.game === 'dice' && this.stores.get(Device).state.getState().realDice;
    return this.send({ type: 'startFight', fightId: this.newId(), recruits, follow, realDice });
  }

  join(recruits: Recruit[]): Promise<boolean> {
    return this.send({ type: 'joinFight', recruits });
  }

  leave({ id, name }: Named): Promise<boolean> {
    return this.sendUndoable({ type: 'leaveFight', fighterId: id }, `${name} left the fight.`);
  }

  move(fighterId: string, by: number): Promise<boolean> {
    return this.send({ type: 'moveFighter', fighterId, by });
  }

  change(fighterId: string, change: FighterChange): Promise<boolean> {
    return this.send({ type: 'changeFighter', fighterId, ...change });
  }

  setOptions(options: Partial<FightOptions>): Promise<boolean> {
    return this.send({ type: 'setFightOptions', ...options });
  }

  end(fightId: string): Promise<boolean> {
    return this.sendUndoable({ type: 'endFight', fightId }, 'The fight is over.');
  }

  nextTurn({ round, turnId }: Turn): Promise<boolean> {
    return this.send({ type: 'nextTurn', round, turnId });
  }

  delay({ round, turnId }: Turn): Promise<boolean> {
    return this.send({ type: 'delay', round, turnId });
  }

  previousTurn({ round, turnId }: Turn): Promise<boolean> {
    return this.send({ type: 'previousTurn', round, turnId });
  }

  giveTurn(fighterId: string): Promise<boolean> {
    return this.send({ type: 'giveTurn', fighterId });
  }

  /** Damage by hand, or with less than 0 healing. The log says how much each came to. */
  tend(fighters: readonly SeenFighter[], damage: number): Promise<boolean> {
    const names = namesOf(fighters.filter(({ state }) => state !== (damage < 0 ? 'unhurt' : 'down')));
    const said = damage < 0 ? `Healed ${names}.` : `Dealt ${damage} damage to ${names}.`;
    return this.sendUndoable({ type: 'tend', fighterIds: idsOf(fighters), damage }, said);
  }

  changeDamage(entryId: number, fighterId: string, by: number): Promise<boolean> {
    return this.send({ type: 'changeDamage', entryId, fighterId, by });
  }

  giveCondition(fighters: readonly Named[], condition: ConditionKind): Promise<boolean> {
    return this.send({ type: 'giveCondition', fighterIds: idsOf(fighters), condition });
  }

  endCondition(fighters: readonly Named[], condition: ConditionKind): Promise<boolean> {
    return this.sendUndoable(
      { type: 'endCondition', fighterIds: idsOf(fighters), conditionId: condition.id },
      `${nameOf(condition)} has ended for ${namesOf(fighters)}.`,
    );
  }
}
