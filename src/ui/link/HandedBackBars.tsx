import type { ReactNode } from 'react';
import { type HandedBack, Joining } from '../../store/link/joining';
import { nameOf } from '../../table/model/names';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { KeepCopy } from '../files/KeepCopy';

/** Edits that the table did not take stay on offer until the player discards them. */
export function HandedBackBars({ items }: { items: HandedBack[] }): ReactNode {
  const joining = useStore(Joining);
  return items.map((item) => (
    <Bar
      key={item.id}
      text={`${item.otherCopy ? 'The GM now runs another copy of the table, with a different sheet for' : 'The table did not take some of your changes to'} ${nameOf(item.character.sheet)}. This device has the sheet as you left it.`}
    >
      <KeepCopy character={item.character} />
      <Button className="button quiet" once onClick={() => joining.discard(item)}>
        Discard
      </Button>
    </Bar>
  ));
}
