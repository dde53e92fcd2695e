import type { ReactNode } from 'react';
import { HalfTyped, type NarrationSubject } from '../../store/table/half-typed';
import { NoteTaking } from '../../store/table/notes';
import { OpenTable } from '../../store/table/open-table';
import type { ResultEntry } from '../../table/entry';
import { gistOf, narrationLead } from '../../table/journal/entry-text';
import { isolated } from '../../table/log/phrases';
import { isResult } from '../../table/model/entry';
import { byId } from '../../table/model/ids';
import { Button } from '../controls/Button';
import { Form } from '../controls/Form';
import { Input } from '../controls/TextField';
import { useSelect, useStore } from '../controls/stores';

function subjectOf(entry: ResultEntry): NarrationSubject {
  return {
    entryId: entry.id,
    lead: narrationLead(entry),
    about: `for ${isolated(entry.name)}’s ${gistOf(entry).what}`,
  };
}

/** Offers to narrate a result. Once the GM has begun, a newer result does not take its place. */
export function Narration({ offer }: { offer: ResultEntry | undefined }): ReactNode {
  const noteTaking = useStore(NoteTaking);
  const halfTyped = useStore(HalfTyped);
  const begun = useSelect(HalfTyped, () => halfTyped.texts.narration);
  const entry = useSelect(OpenTable, ({ entries }) => (begun ? byId(entries ?? [], begun.entryId) : offer));
  const subject = entry && isResult(entry) ? subjectOf(entry) : begun;
  if (!subject) return null;

  const narrate = (text: string): Promise<void> =>
    halfTyped.forgetAfter(
      'narration',
      noteTaking.narrate(subject.entryId, text).then((saved) => saved || text === ''),
    );
  return (
    <Form className="space-y-1.5 p-3" onSubmit={() => narrate(begun?.text.trim() ?? '')}>
      <p className="truncate text-sm">
        <span className="title text-base text-accent">{subject.lead}</span>{' '}
        <span className="text-soft">{subject.about}</span>
      </p>
      <div className="flex gap-1.5">
        <Input
          bare
          className="flex-1"
          label={subject.lead}
          placeholder="What happens?"
          value={begun?.text ?? ''}
          onChange={(text) => halfTyped.keep({ narration: text ? { ...subject, text } : undefined })}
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
