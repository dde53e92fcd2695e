import type { FormerName } from '../model/former-names';
import type { CommonTable } from '../model/table';
import type { Change } from './change';
import { TYPING_MS } from './history/record';

/** Far more than a campaign renames, and few enough to copy with every command. */
const MOST_KEPT = 500;

type Named = CommonTable & { attributes?: readonly FormerName[] };

function namesIn({ roster, clocks, encounters, pages, attributes = [] }: Named): FormerName[] {
  return [...roster, ...clocks, ...encounters, ...attributes, ...pages.map(({ id, title }) => ({ id, name: title }))];
}

/** Keeps the old name of whatever a command has renamed, but not the half-typed names on the way to a new one. */
export function noteRenames({ table, at }: Change, before: CommonTable): void {
  const old = new Map(namesIn(before).map(({ id, name }) => [id, name]));
  for (const { id, name } of namesIn(table)) {
    const was = old.get(id) ?? name;
    if (was === name) continue;
    const typing = table.formerNames.findLast((each) => each.id === id && at - each.at <= TYPING_MS);
    if (typing) typing.at = at;
    else {
      const others = table.formerNames.filter((each) => each.id !== id || each.name !== was);
      table.formerNames = [...others, { id, name: was, at }].slice(-MOST_KEPT);
    }
  }
}
