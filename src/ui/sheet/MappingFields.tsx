import type { ReactNode } from 'react';
import { type Mapping, ORDINARY_SCORE } from '../../table/cards/model/sheet';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { optionsOf, Select } from '../controls/Select';

interface Props {
  from: readonly { id: string; name: string }[];
  to: readonly { id: string; name: string }[];
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}

/** Previews where each attribute of a new deck gets its value. */
export function MappingFields({ from, to, mapping, onChange }: Props): ReactNode {
  return (
    <div className="space-y-2">
      <p className="hint">
        Each new attribute starts with the value of the one chosen here. A sheet keeps every value that it already has.
      </p>
      <div className="grid grid-cols-2 gap-2">
        {to
          .filter(({ id }) => !byId(from, id))
          .map((attribute) => (
            <Select
              key={attribute.id}
              label={`${nameOf(attribute)} from`}
              value={byId(mapping, attribute.id)?.from ?? null}
              options={[[null, `None: start at ${ORDINARY_SCORE}`], ...optionsOf(from)]}
              onChange={(source) =>
                onChange(mapping.map((each) => (each.id === attribute.id ? { id: each.id, from: source } : each)))
              }
            />
          ))}
      </div>
    </div>
  );
}
