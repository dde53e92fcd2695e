import { Minus, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Clocks } from '../../store/table/clocks';
import { type Clock, isFull } from '../../table/model/clock';
import { LIMITS } from '../../table/model/limits';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { type Option, Select } from '../controls/Select';
import { Input, TextField } from '../controls/TextField';
import { useStore } from '../controls/stores';
import { ClockFace } from './ClockFace';

const SIZES = Array.from({ length: LIMITS.segments - LIMITS.fewestSegments + 1 }, (_, at): Option<number> => {
  const size = LIMITS.fewestSegments + at;
  return [size, String(size)];
});

type Shape = Pick<Clock, 'size' | 'hidden'>;

function ShapeFields({
  clock,
  onChange,
}: {
  clock: Shape;
  onChange: (changes: Partial<Shape>) => Promise<boolean> | boolean;
}): ReactNode {
  return (
    <div className="grid grid-cols-2 items-end gap-4">
      <Select label="Segments" value={clock.size} options={SIZES} onChange={(size) => onChange({ size })} />
      <Check checked={clock.hidden} onChange={(hidden) => onChange({ hidden })}>
        Hidden from players
      </Check>
    </div>
  );
}

export function NewClock({ onClose }: Closable): ReactNode {
  const clocks = useStore(Clocks);
  const [clock, setClock] = useState({ name: '', size: 4, filled: 0, hidden: false });
  function change(changes: Partial<Clock>): boolean {
    setClock({ ...clock, ...changes });
    return true;
  }
  return (
    <Dialog title="Add a clock" onClose={onClose}>
      <Form onSubmit={async () => (await clocks.start({ ...clock, name: clock.name.trim() })) && onClose()}>
        <p className="hint">
          A clock counts the way to a goal, or to trouble. Tap its face to fill a segment, or name it when you call for
          a test.
        </p>
        <Input
          label="Name"
          first
          placeholder="The guards wake"
          value={clock.name}
          onChange={(name) => change({ name })}
        />
        <ShapeFields clock={clock} onChange={change} />
        <Submit>Start the clock</Submit>
      </Form>
    </Dialog>
  );
}

export function EditClock({ clock, onClose }: Closable & { clock: Clock }): ReactNode {
  const clocks = useStore(Clocks);
  return (
    <Dialog title={nameOf(clock)} onClose={onClose}>
      <div className="flex items-center justify-center gap-5">
        <Button
          icon={Minus}
          label="Empty a segment"
          inactive={clock.filled === 0}
          onClick={() => clocks.fill(clock.id, -1)}
        />
        <div className="text-center">
          <ClockFace clock={clock} className="size-28" />
          <p role="status" className="hint">
            {clock.filled} of {clock.size}
          </p>
        </div>
        <Button icon={Plus} label="Fill a segment" inactive={isFull(clock)} onClick={() => clocks.fill(clock.id, 1)} />
      </div>
      <TextField label="Name" value={clock.name} onChange={(name) => clocks.change(clock.id, { name })} />
      <ShapeFields clock={clock} onChange={(changes) => clocks.change(clock.id, changes)} />
      <Button className="button quiet" icon={Trash2} once onClick={() => clocks.remove(clock)}>
        Remove clock
      </Button>
    </Dialog>
  );
}
