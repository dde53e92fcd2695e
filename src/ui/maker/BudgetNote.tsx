import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { budgetWarnings } from '../../table/heroes/budget';
import { byId } from '../../table/model/ids';
import { useSheet, useView } from '../table/open-table';

/** Tells the GM of a hero who is over budget, or past the starting highest. */
export function BudgetNote({ characterId, className }: { characterId: string; className: string }): ReactNode {
  const view = useView();
  const sheet = useSheet(view.gm && byId(view.roster, characterId)?.npc === false ? characterId : null);
  const warnings = sheet ? budgetWarnings(view, sheet) : [];
  return (
    warnings.length > 0 && (
      <p className={`flex gap-2 text-sm text-accent print:hidden ${className}`}>
        <Scale aria-hidden />
        <span className="min-w-0">{warnings.join('. ')}.</span>
      </p>
    )
  );
}
