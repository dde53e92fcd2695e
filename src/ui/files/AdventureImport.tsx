import { type ReactNode, useMemo, useState } from 'react';
import type { DeckId } from '../../rules/cards/decks';
import type { AdventureFile } from '../../store/library/preview';
import { Adventures } from '../../store/library/adventures';
import { tableFor } from '../../table/adventure/adventure';
import { adventureLinks } from '../../table/adventure/links';
import type { OnClash } from '../../table/adventure/plan';
import { type ReadAdventure, readAdventure } from '../../table/adventure/read';
import { counted } from '../../table/log/phrases';
import { nameOf } from '../../table/model/names';
import { attempt, refusalText } from '../../table/model/refusal';
import { GM } from '../../table/model/seat';
import { type View, viewFor } from '../../table/view';
import { Form, Submit } from '../controls/Form';
import { Section } from '../controls/Section';
import { type Option, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { GAME_NAMES, GameMark } from '../pieces/GameMark';
import { titleOf } from '../../table/model/page';
import { useDestination } from './destination';

const MOST_LISTED = 12;

const DECKS: Option<DeckId | null>[] = [
  [null, 'Dice game'],
  ['playing', 'Card game: Generic'],
  ['superhero', 'Card game: Superhero'],
  ['fantasy', 'Card game: Fantasy'],
];

const ON_CLASH: Option<OnClash>[] = [
  ['keep', 'Keep the table’s'],
  ['replace', 'Replace with the file’s'],
  ['copy', 'Add the file’s as copies'],
];

function firstFew(items: readonly string[]): string[] {
  return items.length > MOST_LISTED
    ? [...items.slice(0, MOST_LISTED), `and ${items.length - MOST_LISTED} more`]
    : [...items];
}

function Contents({ noun, names }: { noun: string; names: string[] }): ReactNode {
  return (
    names.length > 0 && (
      <>
        <dt className="font-semibold whitespace-nowrap">{counted(names.length, noun)} </dt>
        <dd className="text-soft">{firstFew(names).join(' · ')} </dd>
      </>
    )
  );
}

function Warnings({ title, lines }: { title: string; lines: string[] }): ReactNode {
  return (
    lines.length > 0 && (
      <Section title={title}>
        <ul aria-label={title} className="space-y-1 rounded-lg bg-accent/10 p-3 text-sm">
          {firstFew(lines).map((line, at) => (
            <li key={at} className="line-clamp-4">
              {line}
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}

function Preview({ adventure, view }: { adventure: ReadAdventure; view: View }): ReactNode {
  const { pages, characters, encounters, problems } = adventure;
  const links = useMemo(() => adventureLinks(adventure, view), [adventure, view]);
  const fights = new Set([
    ...encounters.map(nameOf),
    ...links.flatMap(({ link }) => (link.kind === 'encounter' ? link.name : [])),
  ]);
  const namesOf = (npc: boolean): string[] =>
    characters.filter((each) => each.npc === npc).map(({ sheet }) => nameOf(sheet));
  return (
    <>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1.5 text-sm">
        <Contents noun="page" names={pages.map(titleOf)} />
        <Contents noun="NPC" names={namesOf(true)} />
        <Contents noun="player character" names={namesOf(false)} />
        <Contents noun="encounter" names={[...fights]} />
      </dl>
      <Warnings title="Could not be read" lines={problems} />
      <Warnings
        title="Links that find nothing"
        lines={links.flatMap(({ written, link }) => (link.kind === 'missing' ? `[[${written}]]: ${link.reason}` : []))}
      />
    </>
  );
}

/** Shows an adventure as it would come to a table. */
export function AdventureImport({
  file: { text, front },
  onDone,
}: {
  file: AdventureFile;
  onDone: (path: string) => void;
}): ReactNode {
  const adventures = useStore(Adventures);
  const [chosen, intoField] = useDestination();
  /** For a file that names no game. Null is the dice game. */
  const [deck, setDeck] = useState<DeckId | null>(null);
  const [onClash, setOnClash] = useState<OnClash>('keep');
  const view = useMemo(() => {
    const { game = deck ? 'cards' : 'dice', attributes } = front;
    return chosen ?? viewFor(tableFor({ game, deck: front.deck ?? deck ?? undefined, attributes }), GM);
  }, [chosen, front, deck]);
  const read = useMemo(() => attempt(() => readAdventure(text, view)), [text, view]);
  const adventure = 'refusal' in read ? null : read;
  const plan = useMemo(
    () => adventure && adventures.plan(adventure, view, onClash),
    [adventures, adventure, view, onClash],
  );
  const isAllHere =
    plan !== null && [plan.intent.pages, plan.intent.characters, plan.intent.encounters].flat().length === 0;

  async function accept(): Promise<void> {
    if (!adventure || !plan || isAllHere) return;
    const path = await (chosen ? adventures.addTo(chosen.id, adventure.title, plan) : adventures.startTable(adventure));
    if (path) onDone(path);
  }
  const game = front.game ?? view.game;
  return (
    <Form onSubmit={accept}>
      <div className="flex items-center gap-3">
        <GameMark game={game} />
        <p className="min-w-0">
          <span className="title block text-xl">{adventure?.title ?? front.title}</span>{' '}
          <span className="hint">An adventure for the {GAME_NAMES[game].toLowerCase()}</span>
        </p>
      </div>
      {adventure && <Preview adventure={adventure} view={view} />}
      {intoField}
      {!chosen && !front.game && (
        <Select label="Game, which the file does not name" value={deck} options={DECKS} onChange={setDeck} />
      )}
      {plan && plan.clashes.length > 0 && (
        <Section title="Already at this table">
          <p className="hint">{firstFew(plan.clashes).join(' · ')}</p>
          <Select label="Where a name is taken" value={onClash} options={ON_CLASH} onChange={setOnClash} />
        </Section>
      )}
      {'refusal' in read ? (
        <p role="alert" className="text-bad">
          {refusalText(read.refusal)}
        </p>
      ) : isAllHere ? (
        <p role="status">The table has all of these, so there is nothing to add.</p>
      ) : (
        <Submit>Import the adventure</Submit>
      )}
    </Form>
  );
}
