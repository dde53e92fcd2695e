import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Fights } from '../../store/play/fights';
import type { Entry } from '../../table/entry';
import { attackOf } from '../../table/model/attack';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';

/** Lets the GM change what an attack did to each of its targets. */
export function DamageSteps({ entry }: { entry: Entry }): ReactNode {
  const fights = useStore(Fights);
  const blows = entry.struck ? [] : (attackOf(entry)?.blows.filter(({ hit }) => hit !== null) ?? []);
  return blows.map(({ id, name, damage }) => (
    <div
      key={id}
      role="group"
      aria-label={`Damage to ${name}`}
      className="inline-flex max-w-full items-center rounded-lg border bg-raised text-sm"
    >
      <Button
        standsFor={entry.id}
        className="button quiet px-0"
        icon={Minus}
        label={`Lower the damage to ${name}`}
        inactive={!damage}
        onClick={() => fights.changeDamage(entry.id, id, -1)}
      />
      <span className="truncate">
        <b>{damage}</b> {blows.length > 1 ? `to ${name}` : 'damage'}
      </span>
      <Button
        standsFor={entry.id}
        className="button quiet px-0"
        icon={Plus}
        label={`Raise the damage to ${name}`}
        onClick={() => fights.changeDamage(entry.id, id, 1)}
      />
    </div>
  ));
}
