import { type ReactNode, useState } from 'react';
import { Chip } from './Button';
import { type Closable, Dialog } from './Dialog';
import { Form, Submit } from './Form';
import { Input } from './TextField';

interface Props extends Closable {
  title: string;
  label: string;
  submit: string;
  initial?: string;
  /** Names to take with one tap. */
  choices?: readonly string[];
  hint?: string;
  onSubmit: (name: string) => Promise<boolean>;
}

/** Asks for one name. */
export function NameDialog({
  title,
  label,
  submit,
  initial = '',
  choices = [],
  hint,
  onSubmit,
  onClose,
}: Props): ReactNode {
  const [name, setName] = useState(initial);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={async () => (await onSubmit(name)) && onClose()}>
        <Input first label={label} value={name} onChange={setName} />
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {choices.map((choice) => (
            <Chip key={choice} pressed={choice === name} onClick={() => setName(choice)}>
              <span className="truncate">{choice}</span>
            </Chip>
          ))}
        </div>
        {hint && <p className="hint">{hint}</p>}
        <Submit>{submit}</Submit>
      </Form>
    </Dialog>
  );
}
