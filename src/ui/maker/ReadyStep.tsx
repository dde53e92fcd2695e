import { type ReactNode, useEffect, useState } from 'react';
import { HeroMaker } from '../../store/table/hero-maker';
import { idByName, nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { listsOf } from '../paste/PastedCard';
import { Monogram } from '../pieces/Monogram';
import type { StepProps } from './step';

export function ReadyStep({ view, draft }: StepProps): ReactNode {
  const maker = useStore(HeroMaker);
  const [heroes, setHeroes] = useState<Sheet[]>([]);
  useEffect(() => void maker.readyHeroes().then(setHeroes), [maker]);
  return (
    <div role="group" aria-label="Ready heroes" className="grid grid-cols-1 gap-1.5">
      {heroes.map((sheet) => {
        const chosen = sheet.id === draft.sheet.id;
        return (
          <Button
            key={sheet.id}
            className="choice flex items-center gap-3 px-3 py-2 text-left not-aria-pressed:border-line"
            pressed={chosen}
            onClick={() => chosen || maker.change({ sheet })}
          >
            <Monogram name={sheet.name} className="text-lg cramped:hidden" />
            <span className="min-w-0">
              <span className="title text-lg">{nameOf(sheet)}</span>{' '}
              {idByName(view.roster, sheet.name) !== null && <span className="tag text-soft">At the table</span>}{' '}
              <span className="hint block leading-snug">{sheet.concept}</span>{' '}
              {chosen && <span className="mt-1 block text-sm">{listsOf(view, sheet)[0]?.items.join(', ')}</span>}
            </span>
          </Button>
        );
      })}
    </div>
  );
}
