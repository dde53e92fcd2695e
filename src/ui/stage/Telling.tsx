import { ChevronsUpDown } from 'lucide-react';
import { memo, type ReactNode, useEffect, useState } from 'react';
import { Cues } from '../../store/device/cues';
import type { Story } from '../../store/table/log-window';
import type { Entry } from '../../table/entry';
import { targetTermsOf } from '../../table/journal/entry-details';
import { gistOf, wordsOf } from '../../table/journal/entry-text';
import { blowText } from '../../table/log/fight-text';
import { capitalised, isolated } from '../../table/log/phrases';
import { attackOf } from '../../table/model/attack';
import { isResult } from '../../table/model/entry';
import type { Game } from '../../table/model/game';
import { Button } from '../controls/Button';
import { Explain } from '../controls/Explain';
import { useMedia } from '../controls/media';
import { useSelect, useStore } from '../controls/stores';
import { Taps } from '../controls/taps';
import type { GameScreens } from '../game/screens';
import { OutcomeTag } from './OutcomeTag';
import { useBeats } from './beats';
import { useShrinking } from './shrinking';

/** A story is told once, however often the stage is drawn anew. */
const told = new WeakSet<Story>();

interface TellingProps {
  entry: Entry;
  story: Story | null;
  game: Game;
  screens: GameScreens;
  fills: boolean;
  children: ReactNode;
}

export const Telling = memo(function Telling({
  entry,
  story,
  game,
  screens: { Scene, beatsOf },
  fills,
  children,
}: TellingProps): ReactNode {
  const cues = useStore(Cues);
  const still = useMedia('(prefers-reduced-motion: reduce)');
  const [moving, setMoving] = useState(() => story !== null && !told.has(story));
  useEffect(() => {
    if (!story || told.has(story)) return;
    told.add(story);
    cues.play(game);
  }, [story, game, cues]);

  const hurried = useSelect(Taps, (taps) => taps.hurried);
  if (hurried && moving) setMoving(false);

  const live = moving && !still;
  const answerOnly = story?.answerOnly ?? false;
  const beats = beatsOf(entry, answerOnly);
  const { beat, landed } = useBeats(beats, live, () => cues.play(game));
  const done = landed >= beats;
  const attack = attackOf(entry);
  const target = targetTermsOf(entry);
  const words = isResult(entry) ? (wordsOf(entry).at(-1) ?? '') : '';
  const [shrunk, open] = useShrinking(moving, done, words);
  const gist = gistOf(entry);
  const title = (
    <>
      <span className="title">{entry.name}</span>{' '}
      <span className="text-soft">
        · {attack?.blows.length === 1 && attack.weapon ? isolated(attack.weapon) : gist.what}
      </span>
    </>
  );
  const secret = entry.kind === 'roll' && entry.secret && <span className="tag text-soft">Secret</span>;

  if (shrunk && !fills)
    return (
      <div data-done className="flex items-center">
        <Button
          className="flex min-h-11 min-w-0 flex-1 items-center gap-x-2 px-3 max-[21em]:flex-wrap text-left text-sm -outline-offset-2"
          onClick={open}
        >
          <span className="sr-only">Open the result: </span>
          <span
            className={`line-clamp-3 min-w-0 flex-1 leading-tight max-[21em]:line-clamp-4 max-[21em]:basis-full ${entry.struck ? 'line-through' : ''}`}
          >
            {title}
          </span>{' '}
          <b
            className={`title line-clamp-3 text-accent cramped:max-w-full ${attack ? 'max-w-[32%] text-sm' : 'max-w-[45%] text-base'}`}
          >
            {gist.value}
          </b>{' '}
          {secret} <OutcomeTag entry={entry} />
          <ChevronsUpDown aria-hidden className="size-4 shrink-0 text-soft" />
        </Button>
        {children}
      </div>
    );
  return (
    <div data-done={done} className="flex flex-1 flex-col gap-1 px-3 py-2">
      <div className="flex min-h-[1.75em] items-center gap-2">
        <p className={`line-clamp-2 min-w-0 flex-1 leading-[1.15] ${entry.struck ? 'line-through' : ''}`}>{title}</p>
        {secret}
        {done && <OutcomeTag entry={entry} className="text-[0.9em] leading-[1.7]" />}
        {done && entry.kind === 'play' && entry.mishap && (
          <Explain term="Mishap" className="-m-2 shrink-0">
            {null}
          </Explain>
        )}
        {children}
      </div>
      <div className={`flex flex-1 items-center justify-center gap-2 ${entry.struck ? '[filter:grayscale(1)]' : ''}`}>
        {entry.kind === 'granted' ? (
          <p className="title text-[1.75em] text-accent">It simply works.</p>
        ) : (
          <Scene key={String(live)} {...{ entry, beat, landed, done, live, answerOnly }} />
        )}
      </div>
      {target && (
        <p
          className={`line-clamp-2 shrink-0 text-center text-[0.75em] leading-tight text-soft ${done ? '' : 'invisible'}`}
        >
          Target: {target}
        </p>
      )}
      {words && (
        <p className="line-clamp-2 shrink-0 text-center text-[0.875em] leading-tight text-soft italic">{words}</p>
      )}
      {attack && (
        <p
          className={`title line-clamp-2 shrink-0 text-center ${attack.blows.length > 1 ? 'text-[0.9em]' : 'text-[1.125em]'} ${done ? '' : 'invisible'} ${entry.struck ? 'line-through' : ''}`}
        >
          {capitalised(attack.blows.map(blowText).join('; '))}
        </p>
      )}
      {!done && (
        <button
          type="button"
          tabIndex={-1}
          aria-label="Skip to the result"
          className="absolute inset-0"
          onClick={() => setMoving(false)}
        />
      )}
    </div>
  );
});
