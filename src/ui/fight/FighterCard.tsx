import { Check, Shield, Skull } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { conditionText, standingText } from '../../table/log/fight-text';
import type { SeenFighter } from '../../table/views/fight';
import { Button } from '../controls/Button';
import { Portrait } from '../table/Portrait';

/** How full the bar is drawn when only the state is known. */
const FULLNESS = { unhurt: 1, hurt: 0.7, 'badly hurt': 0.3, down: 0 };

interface Props {
  fighter: SeenFighter;
  acting: boolean;
  targeted: boolean;
  opening: boolean;
  /** Damage that a hand has yet to discard for. */
  owed: number;
  /** Their health is a hand of cards. */
  cards: boolean;
  /** Without it, the card is only read. */
  onTap?: (fighterId: string) => void;
}

export const FighterCard = memo(function FighterCard({
  fighter,
  acting,
  targeted,
  opening,
  owed,
  cards,
  onTap,
}: Props): ReactNode {
  const { id, name, side, hidden, health, state, conditions } = fighter;
  const number = fighter.label ? 0 : fighter.number;
  const acted = fighter.acted && !acting && state !== 'down';
  const down = state === 'down';
  const standing = `${standingText(fighter)}${cards && !down ? ' cards' : ''}`;
  const marks = [
    owed > 0 && `Owes ${owed}`,
    opening && 'Opening',
    ...conditions.map(conditionText),
    hidden && 'Hidden',
  ].filter((mark) => mark !== false);
  const badge = targeted ? 'Target' : acting && 'Acting';
  const full = health ? health.value / health.max : FULLNESS[state];
  const label = [name, standing, ...marks, side === 'foes' && 'foe', acting && 'acting', acted && 'has acted']
    .filter(Boolean)
    .join(', ');
  // A side shows in the card's corners and its emblem, as well as its colour.
  const [Emblem, corners, ground] =
    side === 'foes'
      ? ([Skull, 'rounded-sm', 'bg-[#4a2420]'] as const)
      : ([Shield, 'rounded-2xl', 'bg-raised'] as const);
  const look = `relative flex size-full flex-col justify-between gap-[0.25em] border-2 px-[0.5em] py-[0.375em] text-left -outline-offset-4 ${corners} ${acting ? 'paper' : down ? 'bg-black/15' : ground} ${targeted ? 'border-dashed border-bad' : acting ? 'border-brass' : 'border-transparent'}`;
  const face = (
    <>
      {badge && (
        <span
          className={`absolute -top-[0.9em] right-2 rounded-full px-2 text-[0.75em] leading-[1.4] font-bold text-brass-ink ${targeted ? 'bg-[#ffb9a8]' : 'bg-brass'}`}
        >
          {badge}
        </span>
      )}
      {acted && !badge && (
        <span className="absolute -top-[0.9em] right-2 flex items-center gap-0.5 rounded-full border border-edge bg-ground px-1.5 text-[0.75em] leading-[1.3] text-soft">
          <Check aria-hidden className="size-[1em]" /> Acted
        </span>
      )}
      <span className="flex min-h-[2.25em] items-center gap-[0.5em]">
        <Portrait
          characterId={fighter.characterId}
          name={name}
          foe={side === 'foes'}
          className={`@max-[9em]:hidden ${down ? 'opacity-40' : ''}`}
        />
        <span className="min-w-0">
          <span
            className={`title flex items-end text-[0.9375em] leading-[1.1] ${down ? 'text-soft line-through' : ''}`}
          >
            <span className="line-clamp-2 text-ellipsis [overflow-wrap:normal]">
              {number > 0 ? name.slice(0, -` ${number}`.length) : name}
            </span>
            {number > 0 && <span className="shrink-0">&nbsp;{number}</span>}
          </span>{' '}
          <span className="flex items-center gap-1 text-[0.8125em] leading-tight text-soft @max-[9em]:text-[0.75em]">
            <Emblem aria-hidden className="size-[1.1em] shrink-0" />
            <span className="first-letter:uppercase">{standing}</span>
          </span>
        </span>
      </span>
      <span className="block h-[0.375em] w-full shrink-0 overflow-hidden rounded-full bg-black/20">
        <span
          className={`block h-full origin-left motion-safe:transition-transform ${full > 0.5 ? 'bg-good' : 'bg-bad'}`}
          style={{ transform: `scaleX(${full})` }}
        />
      </span>
      {marks.length > 0 && (
        <span className="flex flex-wrap gap-1">
          {marks.map((mark, index) => (
            <span
              key={index}
              className="line-clamp-2 max-w-full rounded-[0.75em] border border-edge px-1.5 text-[0.75em] leading-[1.4]"
            >
              {mark}{' '}
            </span>
          ))}
        </span>
      )}
    </>
  );
  return onTap ? (
    <Button
      className={look}
      label={label}
      pressed={targeted}
      aria-current={acting || undefined}
      onClick={() => onTap(id)}
    >
      {face}
    </Button>
  ) : (
    <div className={look} aria-current={acting || undefined}>
      {face}
    </div>
  );
});
