import { type ReactNode, type RefObject, useEffect, useEffectEvent, useState } from 'react';
import { type Suggestion, suggestionsFor } from '../../table/scenes/suggestions';
import { Button } from '../controls/Button';
import { bringIntoView } from '../controls/reveal';
import type { PageTexts } from '../table/attachments';
import { LINK_LOOKS } from './link-looks';
import { useNames } from './use-names';

interface Props {
  field: RefObject<HTMLTextAreaElement | null>;
  /** What stands between `[[` and the caret. */
  typed: string;
  texts: PageTexts;
  onDismiss: () => void;
}

/** What has been typed of a link that is still open at the caret. */
export function linkAtCaret({ value, selectionStart }: HTMLTextAreaElement): string | null {
  return /\[\[([^[\]|\n]*)$/.exec(value.slice(Math.max(0, selectionStart - 300), selectionStart))?.[1] ?? null;
}

function finishLink(field: HTMLTextAreaElement, typed: string, { inside }: Suggestion): void {
  const { value, selectionStart: caret } = field;
  // Inside a finished link, the rest of its target is replaced and its other words stay.
  const rest = /^[^[\]|\n]*(?=\||\]\])/.exec(value.slice(caret, caret + 300))?.[0];
  const end = caret + (rest?.length ?? 0);
  const closed = value.startsWith(']]', end);
  field.setRangeText(
    rest === undefined || closed ? `${inside}]]` : inside,
    caret - typed.length,
    end + (closed ? 2 : 0),
    'end',
  );
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/** The focus stays in the text: arrows choose, Enter or Tab takes, and Escape dismisses. */
export function LinkSuggestions({ field, typed, texts, onDismiss }: Props): ReactNode {
  const { names, skills } = useNames(texts);
  const suggestions = suggestionsFor(names, skills, typed);
  const [moved, setMoved] = useState({ typed, to: 0 });
  const active = moved.typed === typed ? moved.to : 0;
  const chosen = suggestions[active];

  function take(suggestion: Suggestion): void {
    if (field.current) finishLink(field.current, typed, suggestion);
    onDismiss();
  }
  const pressed = useEffectEvent((event: KeyboardEvent) => {
    const { key } = event;
    const { length } = suggestions;
    if (!chosen || event.isComposing || event.shiftKey) return;
    if (key === 'ArrowDown' || key === 'ArrowUp')
      setMoved({ typed, to: (active + (key === 'ArrowUp' ? length - 1 : 1)) % length });
    else if (key === 'Enter' || key === 'Tab') take(chosen);
    else if (key === 'Escape') onDismiss();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const element = field.current;
    const listener = (event: KeyboardEvent): void => pressed(event);
    element?.addEventListener('keydown', listener);
    return () => element?.removeEventListener('keydown', listener);
  }, [field]);

  return (
    <>
      <span role="status" className={chosen ? 'sr-only' : 'hint'}>
        {chosen ? `${LINK_LOOKS[chosen.kind].word}: ${chosen.label}` : 'Nothing has that name yet.'}
      </span>
      <div role="group" aria-label="Links" className="flex min-w-0 gap-1.5 overflow-x-auto">
        {suggestions.map((suggestion) => (
          <Button
            key={suggestion.inside}
            className="chip max-w-none shrink-0 whitespace-nowrap"
            icon={LINK_LOOKS[suggestion.kind].icon}
            aria-current={suggestion === chosen}
            // A tap must not take the focus, or a phone's keyboard would close.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => take(suggestion)}
          >
            <span ref={suggestion === chosen ? bringIntoView : undefined} className="scroll-mx-12">
              {suggestion.label}
            </span>
          </Button>
        ))}
      </div>
    </>
  );
}
