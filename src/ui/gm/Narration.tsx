import { type ReactNode, useState } from 'react';
import { NoteTaking } from '../../store/table/notes';
import type { ResultEntry } from '../../table/entry';
import { gistOf, narrationLead } from '../../table/entry-text';
import { Button } from '../controls/Button';
import { Form } from '../controls/Form';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';

/** Offers to narrate a result. Once the GM has begun, a newer result does not take its place. */
export function Narration({ offer }: { offer: ResultEntry | undefined }): ReactNode {
  const noteTaking = useStore(NoteTaking);
  const [begun, setBegun] = useState<{ entry: ResultEntry; text: string } | null>(null);
  const entry = begun?.entry ?? offer;
  if (!entry) return null;

  const narrate = async (text: string): Promise<void> => {
    const saved = await noteTaking.narrate(entry.id, text);
    if (saved || text === '') setBegun(null);
  };
  return (
    <Form className="space-y-1.5 p-3" onSubmit={() => narrate(begun?.text.trim() ?? '')}>
      <p className="truncate text-sm">
        <span className="title text-base text-accent">{narrationLead(entry)}</span>{' '}
        <span className="text-soft">
          for {entry.name}’s {gistOf(entry).what}
        </span>
      </p>
      <div className="flex gap-1.5">
        <Input
          bare
          className="flex-1"
          label={narrationLead(entry)}
          placeholder="What happens?"
          value={begun?.text ?? ''}
          onChange={(text) => setBegun(text ? { entry, text } : null)}
        />
        {begun ? (
          <Button type="submit" className="button primary shrink-0">
            Narrate
          </Button>
        ) : null}
        <Button className="button shrink-0" onClick={() => narrate('')}>
          Skip
        </Button>
      </div>
    </Form>
  );
}
