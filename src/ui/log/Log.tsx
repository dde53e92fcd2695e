import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { HalfTyped } from '../../store/table/half-typed';
import { NoteTaking } from '../../store/table/notes';
import { OpenTable } from '../../store/table/open-table';
import { LogSearch } from '../../store/table/search';
import { isFiltered, type LogQuery, WHOLE_LOG } from '../../table/log-query';
import { LIMITS } from '../../table/model/limits';
import { isRemoved } from '../../table/model/writing';
import { Button } from '../controls/Button';
import { Form } from '../controls/Form';
import { focusFirstField } from '../controls/keep-focus';
import { type Option, optionsOf, Select } from '../controls/Select';
import { useSelect, useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { useGameScreens } from '../game/screens';
import { EntryRulings } from '../gm/EntryRulings';
import { useView } from '../table/open-table';
import { EntryList } from './EntryList';

const FILTERS: Option<LogQuery['filter']>[] = [
  ['all', 'Everything'],
  ['success', 'Successes'],
  ['failure', 'Failures'],
  ['unjudged', 'Not judged'],
  ['notes', 'Notes and scenes'],
];

function Filters({ query }: { query: LogQuery }): ReactNode {
  const logSearch = useStore(LogSearch);
  const { roster } = useView();
  return (
    <div role="search" ref={focusFirstField} className="grid grid-cols-2 gap-1.5 border-b p-2">
      <Input
        bare
        className="col-span-2"
        label="Search the log"
        placeholder="Search"
        value={query.text}
        onChange={(text) => logSearch.search({ text })}
        extra={{ type: 'search', maxLength: LIMITS.name }}
      />
      <Select
        bare
        label="Whose entries"
        value={query.characterId}
        options={[[null, 'Everyone'], ...optionsOf(roster)]}
        onChange={(characterId) => logSearch.search({ characterId })}
      />
      <Select
        bare
        label="Kind of entry"
        value={query.filter}
        options={FILTERS}
        onChange={(filter) => logSearch.search({ filter })}
      />
    </div>
  );
}

function Composer({ scenes }: { scenes: boolean }): ReactNode {
  const noteTaking = useStore(NoteTaking);
  const halfTyped = useStore(HalfTyped);
  const text = useSelect(HalfTyped, () => halfTyped.texts.note ?? '');
  const add = (type: 'note' | 'scene'): Promise<void> => halfTyped.forgetAfter('note', noteTaking.write(type, text));
  return (
    <Form className="flex flex-wrap gap-1.5 border-t p-2" onSubmit={() => add('note')}>
      <Input
        bare
        className="flex-[9] basis-36"
        label="Write in the log"
        placeholder="Write in the log"
        value={text}
        onChange={(note) => halfTyped.keep({ note })}
      />
      <Button type="submit" className="button grow" label="Add note">
        Note
      </Button>
      {scenes && (
        <Button className="button grow" label="Add scene" once onClick={() => add('scene')}>
          Scene
        </Button>
      )}
    </Form>
  );
}

export function Log(): ReactNode {
  const table = useStore(OpenTable);
  const logSearch = useStore(LogSearch);
  const { gm } = useView();
  const { LogButtons } = useGameScreens();
  const recent = useSelect(OpenTable, (state) => state.entries);
  const moreRecent = useSelect(OpenTable, (state) => state.more);
  const { query, found, more, busy } = useSelect(LogSearch, (state) => state);
  const filtered = isFiltered(query);
  const [searching, setSearching] = useState(filtered);
  const toggleSearch = (): void => {
    setSearching(!searching);
    logSearch.search(WHOLE_LOG);
  };

  const entries = filtered ? found : (recent ?? []);
  const loadMore = filtered ? more && !busy && (() => logSearch.searchOn()) : moreRecent && (() => table.loadOlder());
  const nothing = filtered ? 'Nothing matches.' : 'Every result is kept here, with each of its steps.';
  return (
    <section aria-label="Log and notes" className="paper flex min-h-0 flex-1 flex-col print:hidden">
      <div className="flex items-center border-b py-0.5 pr-1.5 pl-4">
        <h2 className="title flex-1 text-xl">Log</h2>
        {LogButtons && <LogButtons />}
        <Button
          className="button quiet"
          icon={Search}
          label="Search and filter"
          pressed={searching}
          shortcut="/"
          onClick={toggleSearch}
        />
      </div>
      {searching && <Filters query={query} />}
      <EntryList
        key={JSON.stringify(query)}
        entries={entries}
        whole={filtered}
        onNearEnd={loadMore || undefined}
        Actions={gm ? EntryRulings : undefined}
      >
        {(busy || (recent && entries.every(isRemoved))) && (
          <p className="hint p-6 text-center">{busy ? 'Searching…' : nothing}</p>
        )}
        {loadMore && (
          <Button className="button quiet w-full" onClick={loadMore}>
            Show older
          </Button>
        )}
      </EntryList>
      <Composer scenes={gm !== null} />
    </section>
  );
}
