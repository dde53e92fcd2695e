import type { ReactNode } from 'react';
import { type Mapping, ORDINARY_SCORE, suggestMapping } from '../../table/cards/model/sheet';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { type Option, optionsOf, Select } from '../controls/Select';

interface Props {
  from: readonly { id: string; name: string }[];
  to: readonly { id: string; name: string }[];
  /** The attributes for which some sheet has a value already. */
  heldIds?: readonly string[];
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}

/** A number, so that it is no attribute's id. */
const EARLIER = 0;
type Source = string | null | typeof EARLIER;

/** Previews where each attribute of a new deck gets its value. */
export function MappingFields({ from, to, heldIds = [], mapping, onChange }: Props): ReactNode {
  const added = to.filter(({ id }) => !byId(from, id));
  const sources: Option<Source>[] = [[null, `None: start at ${ORDINARY_SCORE}`], ...optionsOf(from)];
  function choose(id: string, source: Source): void {
    const chosen =
      source === EARLIER ? byId(suggestMapping(from, to), id) : { id, from: source, replace: heldIds.includes(id) };
    onChange(mapping.map((each) => (each.id === chosen?.id ? chosen : each)));
  }
  return (
    <div className="space-y-2">
      <p className="hint">
        Each new attribute starts with the value of the one chosen here.
        {added.some(({ id }) => heldIds.includes(id)) &&
          ' Earlier value keeps what a sheet had before, and gives a newer sheet its closest match. Any other choice replaces it.'}
      </p>
      <div className="grid grid-cols-2 gap-2 cramped:grid-cols-1">
        {added.map((attribute) => {
          const held = heldIds.includes(attribute.id);
          const source = byId(mapping, attribute.id);
          return (
            <Select<Source>
              key={attribute.id}
              label={`${nameOf(attribute)} from`}
              value={held && !source?.replace ? EARLIER : (source?.from ?? null)}
              options={held ? [[EARLIER, 'Earlier value'], ...sources] : sources}
              onChange={(chosen) => choose(attribute.id, chosen)}
            />
          );
        })}
      </div>
    </div>
  );
}
