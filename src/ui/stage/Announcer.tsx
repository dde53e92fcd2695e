import { type ReactNode, useEffect, useState } from 'react';
import { isStaged } from '../../store/table/log-window';
import { OpenTable } from '../../store/table/open-table';
import { sentenceOf, wordsOf } from '../../table/journal/entry-text';
import { groupIdOf, tallyOf, tallySentence } from '../../table/journal/group-test';
import { isResult } from '../../table/model/entry';
import { useStore } from '../controls/stores';

/** Says each result once, in a sentence, after its group's tally if it has one. The log and the stage stay silent. */
export function Announcer(): ReactNode {
  const table = useStore(OpenTable);
  const [said, setSaid] = useState({ id: 0, text: '' });
  useEffect(() => {
    const heard = new Map<number, string>();
    return table.state.subscribe(({ arrived, entries, view }, before) => {
      // What was said to one seat may be private, so it is not left for the next.
      if (view?.seat !== before.view?.seat) setSaid({ id: 0, text: '' });
      if (arrived === before.arrived) return;
      // One command can give several results, as an attack by a group does, and bookkeeping after them.
      const results = arrived.filter(isStaged);
      const news = (results.length > 0 ? results : arrived.slice(-1)).flatMap((entry) => {
        const text =
          (isResult(entry) && entry.narration && !entry.struck ? wordsOf(entry).at(-1) : null) ?? sentenceOf(entry);
        const known = heard.get(entry.id) === text;
        heard.set(entry.id, text);
        return known ? [] : { id: entry.id, text };
      });
      if (!news[0]) return;
      const tallies = [...new Set(results.flatMap((entry) => groupIdOf(entry) ?? []))].map((groupId) =>
        tallySentence(tallyOf(entries?.filter((entry) => groupIdOf(entry) === groupId).reverse() ?? [], view)),
      );
      setSaid({ id: news[0].id, text: [...tallies, ...news.map(({ text }) => text)].join(' ') });
    });
  }, [table]);
  return (
    <div role="status" aria-label="Latest result" className="sr-only">
      <p key={said.id}>{said.text}</p>
    </div>
  );
}
