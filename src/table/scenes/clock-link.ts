import { folded } from '../log/fold';
import { LIMITS } from '../model/limits';
import { type Link, missing } from './link';
import { byAnyName, byName, type Names } from './names';
import { readClock } from './syntax';

/** The running clock that a target names, or else the one that it or another link spells out. */
export function clockLink(names: Names, target: string): Link | null {
  const written = readClock(target) ?? readClock(names.declared.get(folded(target)) ?? '');
  const running = byName(names.clocks, target) ?? byAnyName(names, names.clocks, written?.name ?? target);
  if (running) return { kind: 'clock', name: running.name, clock: running };
  if (!written) return null;
  const { name, size, filled } = written;
  if (size < LIMITS.fewestSegments || size > LIMITS.segments)
    return missing(name, `A clock has ${LIMITS.fewestSegments} to ${LIMITS.segments} segments.`);
  if (filled > size) return missing(name, `A clock of ${size} segments cannot have ${filled} filled.`);
  return { kind: 'clock', name, clock: { ...written, id: null } };
}
