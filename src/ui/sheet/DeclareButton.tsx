import { MessageSquareQuote } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { Opener } from '../controls/Opener';
import { optionsOf, Select } from '../controls/Select';
import { Input } from '../controls/TextField';

interface DeclareProps {
  attributes: readonly { id: string; name: string }[];
  attributeId: string | undefined;
  onDeclare: (words: string, attributeId: string | null) => Promise<boolean>;
}

function DeclareDialog({ attributes, onDeclare, onClose, ...start }: DeclareProps & Closable): ReactNode {
  const [words, setWords] = useState('');
  const [attributeId, setAttributeId] = useState(start.attributeId ?? attributes[0]?.id ?? null);
  return (
    <Dialog title="Declare an action" onClose={onClose}>
      <Form onSubmit={async () => (await onDeclare(words.trim() || 'I try something', attributeId)) && onClose()}>
        <Input label="What do you do?" first placeholder="I leap for the far rail" value={words} onChange={setWords} />
        <Select<string | null>
          label="Suggested attribute"
          value={attributeId}
          options={optionsOf(attributes)}
          onChange={setAttributeId}
        />
        <Submit>Tell the GM</Submit>
      </Form>
    </Dialog>
  );
}

export function DeclareButton(props: DeclareProps): ReactNode {
  return (
    <Opener
      className="button shrink-0"
      icon={MessageSquareQuote}
      shortcut="d"
      opens={(onClose) => <DeclareDialog {...props} onClose={onClose} />}
    >
      <span className="@max-sm:sr-only">Declare</span>
    </Opener>
  );
}
