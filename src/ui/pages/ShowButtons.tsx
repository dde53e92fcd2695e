import { type ReactNode, useState } from 'react';
import { Handouts } from '../../store/table/handouts';
import type { Handout } from '../../table/model/handout';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { bringIntoView } from '../controls/reveal';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

interface Props {
  kind: Handout['kind'];
  pageId: string;
  /** Gives the words as players will read them. */
  words: () => string;
}

const TO_ALL = {
  passage: 'Show to players',
  clue: 'Show to players',
  picture: 'Show the picture',
  page: 'Show the whole page',
};

export function ShowButtons({ kind, pageId, words }: Props): ReactNode {
  const handouts = useStore(Handouts);
  const heroes = useView().roster.filter(({ npc }) => !npc);
  const [choosing, setChoosing] = useState(false);
  const className = kind === 'page' ? 'button quiet text-accent' : 'button';
  async function show(toId: string | null): Promise<void> {
    if (await handouts.show(kind, pageId, words(), toId)) setChoosing(false);
  }
  return (
    <div
      role="group"
      aria-label={`Show this ${kind}`}
      className="flex flex-wrap gap-1.5 text-ink not-italic print:hidden"
    >
      <Button className={className} once onClick={() => show(null)}>
        {TO_ALL[kind]}
      </Button>
      {heroes.length > 0 && (
        <Button className={className} aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
          To one…
        </Button>
      )}
      {choosing && (
        <div ref={bringIntoView} className="chip-row w-full scroll-mb-2">
          {heroes.map((hero) => (
            <Button
              key={hero.id}
              className="chip"
              label={`To ${nameOf(hero)} alone`}
              once
              onClick={() => show(hero.id)}
            >
              <span className="truncate">{nameOf(hero)}</span>
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
