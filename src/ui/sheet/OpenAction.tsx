import { ArrowLeftRight, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Actions } from '../../store/play/actions';
import { UNSPOKEN } from '../../store/play/current-action';
import type { TrayOf } from '../../store/play/drafts';
import { capitalised } from '../../table/log/phrases';
import type { CommonAction } from '../../table/model/action';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

export function titleOf({ answers, defends, aim, words }: CommonAction): string {
  if (defends) return `${defends.attacker} attacks: ${defends.weapon}`;
  if (aim && !words) return 'Your attack, again';
  if (answers) return capitalised(answerText(answers));
  return words ? `“${words}”` : 'The action that the GM set';
}

interface Props extends TrayOf {
  /** What has been ruled, in the game's words. */
  facts: (string | false | null | undefined)[];
}

function Said({ characterId, action, facts }: Props & { action: CommonAction }): ReactNode {
  const actions = useStore(Actions);
  const waiting = action.stage === 'declared';
  return (
    <div data-asked className="flex items-center rounded-lg border-l-4 border-brass bg-black/20 pl-3">
      <p role="status" className="min-w-0 flex-1 py-1.5 pr-2 text-sm">
        {action.words && <span className="line-clamp-2 italic">“{action.words}” </span>}
        <span className="line-clamp-3 text-accent">
          {[waiting && 'Waiting for the GM', (action.answers ?? action.defends) && titleOf(action), ...facts]
            .filter(Boolean)
            .join(' · ') || 'The GM is ready'}
        </span>
      </p>
      {!isUnspoken(action) && (
        <Button
          className="button quiet"
          icon={ArrowLeftRight}
          label="Do something else first"
          onClick={() => actions.turnTo(characterId, UNSPOKEN)}
        />
      )}
      {waiting && <Button className="button quiet" icon={X} label="Withdraw" onClick={() => actions.cancel(action)} />}
    </div>
  );
}

/** Says which open action the tray is for and what was ruled of it, and offers the character's others. */
export function OpenActions({ characterId, action, facts }: Props): ReactNode {
  const actions = useStore(Actions);
  const view = useView();
  const open: readonly CommonAction[] = view.actions;
  const others = open.filter((each) => each.characterId === characterId && each.id !== action?.id);
  return (
    <>
      {/* The GM has an unspoken action in the queue and the picker, and a line that came and went here would move the picker. */}
      {action && !(view.gm && isUnspoken(action)) && <Said {...{ characterId, action, facts }} />}
      {others.length > 0 && (
        <div role="group" aria-label="Other open actions" className="flex flex-wrap items-center gap-1.5">
          <span className="hint">Also open:</span>
          {others.map((each) => (
            <Button
              key={each.id}
              className="chip max-w-64 border-brass"
              onClick={() => actions.turnTo(characterId, each.id)}
            >
              <span className="truncate">{titleOf(each)}</span>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
