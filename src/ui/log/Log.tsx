import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { OpenTable } from '../../store/table/open-table';
import { LogSearch } from '../../store/table/search';
import { isFiltered, type LogQuery, WHOLE_LOG } from '../../table/log-query';
import { LIMITS } from '../../table/model/limits';
import { isRemoved } from '../../table/model/writing';
import { Button } from '../controls/Button';
import { type Option, optionsOf, Select } from '../controls/Select';
import { Input } from '../controls/TextField';
import { focusFirstField } from '../controls/keep-focus';
import { useSelect, useStore } from '../controls/stores';
import { useGameScreens } from '../game/screens';
import { EntryRulings } from '../gm/EntryRulings';
import { PageMatches } from '../pages/PageMatches';
import { useView } from '../table/open-table';
import { Composer } from './Composer';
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
  // Whoever writes a note is taken to it, by drawing the list anew.
  const [notesSent, setNotesSent] = useState(0);
  const toggleSearch = (): void => {
    setSearching(!searching);
    logSearch.search(WHOLE_LOG);
  };

  const entries = filtered ? found : (recent ?? []);
  const loadMore = filtered ? more && !busy && (() => logSearch.searchOn()) : moreRecent && (() => table.loadOlder());
  const nothing = filtered ? 'Nothing in the log matches.' : 'Every result is kept here, with each of its steps.';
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
      <PageMatches text={query.text} />
      <EntryList
        key={JSON.stringify([query, notesSent])}
        entries={entries}
        whole={filtered}
        loadOlder={loadMore || undefined}
        Actions={gm ? EntryRulings : undefined}
      >
        {(busy || (recent && entries.every(isRemoved))) && (
          <p className="hint p-6 text-center">{busy ? 'Searching…' : nothing}</p>
        )}
      </EntryList>
      <Composer onSent={() => setNotesSent((count) => count + 1)} />
    </section>
  );
}
