import type { ReactNode } from 'react';
import { SIDES } from '../../rules/dice/die';
import { testName } from '../../table/dice/log/notation';
import { answersIn, type Side } from '../../table/dice/model/entry';
import { isolated, opponentName } from '../../table/log/phrases';
import { awaitsDefence } from '../../table/model/attack';
import type { SceneProps } from '../game/screens';
import { Die } from '../pieces/Die';
import { Figure } from '../stage/Figure';
import { ContestScene } from './ContestScene';
import { PoolScene } from './PoolScene';
import { valueSoFar } from './story';

/** The log has the rest. */
const MOST_ANSWERS = 3;

function unitOf({ test }: Side, value: number | null): string {
  if (test.kind === 'excellency') return 'highest';
  return value === 1 ? 'success' : 'successes';
}

export function Scene({ entry, beat, done, live, answerOnly, landed }: SceneProps): ReactNode {
  if (entry.kind === 'contest') return <ContestScene {...{ entry, beat, landed, done, live }} />;
  if (entry.kind !== 'roll') return null;
  const { side, opponent, attack } = entry;
  if (opponent === null && !attack) {
    const value = done ? side.value : valueSoFar(side, landed);
    return (
      <>
        <PoolScene {...{ side, beat, live, done }} />
        <Figure value={value} unit={unitOf(side, value)} live={live} done={done} />
      </>
    );
  }

  const answers = answersIn(entry).slice(0, MOST_ANSWERS);
  const waitingFor = opponent ? opponentName(opponent) : attack?.blows.find(awaitsDefence)?.name;
  const half = (each: Side, settled: boolean, key: number = 0): ReactNode => (
    <div
      key={key}
      className={`flex min-w-0 flex-col self-stretch ${each === side && answers.length > 1 ? 'flex-[1.6]' : 'flex-1'}`}
    >
      <PoolScene side={each} beat={settled ? Infinity : beat} live={live && !settled} done={done || settled} />
      <div className="flex items-center justify-center gap-2">
        <span className="line-clamp-2 text-[0.8em] cramped:text-[0.65em] leading-[1.15] text-soft">
          {each === side ? testName(each) : `${opponentName(each)}, ${isolated(testName(each))}`}
        </span>
        <Figure
          inline
          value={done || settled ? each.value : valueSoFar(each, landed)}
          done={done || settled}
          unit=""
          live={live && !settled}
        />
      </div>
    </div>
  );
  return (
    <>
      {half(side, answerOnly)}
      <span className="my-2 self-stretch border-l" />
      {answers.map((each, index) => half(each, false, index + 1))}
      {answers.length === 0 && (
        <p className="hint line-clamp-3 flex-1 text-center">
          {waitingFor ? `Waiting for ${waitingFor} to ${attack ? 'defend' : 'answer'}` : 'No defence'}
        </p>
      )}
    </>
  );
}

export function EmptyStage(): ReactNode {
  return (
    <>
      <div className="flex max-w-full gap-1 opacity-70">
        {SIDES.map((sides) => (
          <Die key={sides} sides={sides} tone="felt" className="w-12 min-w-0 shrink" />
        ))}
      </div>
      <p>A face of 4 or more succeeds. The highest face adds a die.</p>
    </>
  );
}
