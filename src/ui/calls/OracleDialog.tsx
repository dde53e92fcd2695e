import { type ReactNode, useState } from 'react';
import { GmTools } from '../../store/play/gm-tools';
import { OpenTable } from '../../store/table/open-table';
import { auraAnswer } from '../../table/cards/log/entry-text';
import type { Entry } from '../../table/entry';
import { gistOf } from '../../table/journal/entry-text';
import { capitalised } from '../../table/log/phrases';
import { answerOfAura, answerOfFace, type Likelihood, LIKELIHOODS, YES_FROM } from '../../table/model/question';
import type { View } from '../../table/view';
import { Chip } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { Input } from '../controls/TextField';
import { useSelect, useStore } from '../controls/stores';
import { useGameScreens } from '../game/screens';
import { useView } from '../table/open-table';

const LIKELIHOOD_NAMES = { unlikely: 'Unlikely', even: 'Even odds', likely: 'Likely' } as const;

function answerIn(entry: Entry): string | undefined {
  if (entry.kind === 'event' && entry.event.type === 'question')
    return answerOfFace(entry.event.face, entry.event.question.likelihood);
  return entry.kind === 'cards' && entry.event === 'aura' ? auraAnswer(entry) : undefined;
}

function howItAnswers({ game }: View, likelihood: Likelihood): string {
  return game === 'dice'
    ? `A d6 says yes on ${YES_FROM[likelihood]} or more.`
    : `A card’s aura answers: positive is yes, negative no, and neutral ${answerOfAura('neutral', likelihood)}.`;
}

/** Puts a yes-or-no question to chance. It stays open, since one answer often leads to another question. */
export function OracleDialog({ title, onClose }: Closable & { title: string }): ReactNode {
  const gmTools = useStore(GmTools);
  const view = useView();
  const { FlipKeypad } = useGameScreens();
  const [words, setWords] = useState('');
  const [likelihood, setLikelihood] = useState<Likelihood>('even');
  const latest = useSelect(OpenTable, ({ entries }) => entries?.find(answerIn));
  const [earlier] = useState(latest?.id);
  const ask = async (card?: string): Promise<unknown> =>
    (await gmTools.ask({ words, likelihood }, card)) && setWords('');
  const Keypad = view.game === 'cards' && view.realDeck ? FlipKeypad : undefined;
  return (
    <Dialog title={title} onClose={onClose}>
      <div role="status" aria-label="Answer" className="felt lamplit rounded-xl p-4 text-center">
        {latest && latest.id !== earlier ? (
          <>
            <p className="title text-4xl text-accent">{capitalised(answerIn(latest) ?? '')}</p>
            <p className="hint">{gistOf(latest).what}</p>
          </>
        ) : (
          <p className="hint py-5">The question and its answer go in the log.</p>
        )}
      </div>
      <Form onSubmit={() => !Keypad && ask()}>
        <Input label="Question" first placeholder="Is the door locked?" value={words} onChange={setWords} />
        <div role="group" aria-label="How likely is yes" className="flex gap-1.5 *:flex-1">
          {LIKELIHOODS.map((each) => (
            <Chip key={each} pressed={each === likelihood} onClick={() => setLikelihood(each)}>
              {LIKELIHOOD_NAMES[each]}
            </Chip>
          ))}
        </div>
        <p className="hint">
          {howItAnswers(view, likelihood)} {Keypad && 'Flip a card, and tap it in.'}
        </p>
        {Keypad ? <Keypad taken={[]} onTap={ask} /> : <Submit>Ask</Submit>}
      </Form>
    </Dialog>
  );
}
