import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { JoinedTables } from '../../store/library/joined';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { useSelect, useStore } from '../controls/stores';
import { GAME_NAMES, GameMark } from '../pieces/GameMark';

export function JoinedList(): ReactNode {
  const joined = useStore(JoinedTables);
  const tables = useSelect(JoinedTables, (state) => state.tables);
  if (tables.length === 0) return null;
  return (
    <Section title="Joined">
      <ul aria-label="Joined tables">
        {tables.map((table) => (
          <li key={table.room} className="flex items-center border-b last:border-0">
            <a
              href={`#${table.path}`}
              className="flex min-w-0 flex-1 items-center gap-3 rounded-lg py-2 pr-2 hover:bg-ink/5"
            >
              <GameMark game={table.game} />
              <span className="min-w-0">
                <span className="title block truncate text-lg">{table.name}</span>{' '}
                <span className="hint block truncate">
                  {GAME_NAMES[table.game]} · {table.seat}
                </span>
              </span>
            </a>
            <Button
              className="button quiet"
              icon={X}
              label={`Forget ${table.name}`}
              once
              onClick={() => joined.forget(table)}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
