import { type ReactNode, useEffect, useState } from 'react';
import { OpenTable } from '../../store/table/open-table';
import { sentenceOf, wordsOf } from '../../table/entry-text';
import { isResult } from '../../table/model/entry';
import { useStore } from '../controls/stores';

/** Says each result once, in a sentence. The log and the stage stay silent. */
export function Announcer(): ReactNode {
  const table = useStore(OpenTable);
  const [said, setSaid] = useState({ id: 0, text: '' });
  useEffect(() => {
    const heard = new Map<number, string>();
    return table.state.subscribe(({ arrived }) => {
      const news = arrived.at(-1);
      if (!news) return;
      const text = (isResult(news) && news.narration && !news.struck ? wordsOf(news).at(-1) : null) ?? sentenceOf(news);
      if (heard.get(news.id) !== text) setSaid({ id: news.id, text });
      heard.set(news.id, text);
    });
  }, [table]);
  return (
    <div role="status" aria-label="Latest result" className="sr-only">
      <p key={said.id}>{said.text}</p>
    </div>
  );
}
