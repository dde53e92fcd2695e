import type { ReactNode } from 'react';
import { abilitiesOf, type Ability, NO_SUIT } from '../../table/cards/model/ability';
import { FOUR_SCORES } from '../../table/cards/model/extras';
import { type CardSheet, scoreOf } from '../../table/cards/model/sheet';
import { type PlayPlan, standsIn } from '../../table/cards/plans/play';
import { sameName } from '../../table/log/fold';
import { capitalised, listed } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { Suit } from '../pieces/CardFace';
import { useChooseAttribute } from '../sheet/choose-attribute';
import { useCardView } from './use-plan';

const GRID = 'grid grid-cols-[repeat(auto-fit,minmax(min(max(9.5rem,40%),100%),1fr))] gap-1.5';

function ScoreFace({
  name,
  value,
  code = '',
  children,
}: {
  name: string;
  value: number;
  code?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <>
      <span className="title min-w-7 shrink-0 text-center text-3xl">
        {value}
        {code && <span className="text-base text-accent">{code}</span>}
      </span>{' '}
      <span className="min-w-0 flex-1">
        <span className="line-clamp-2 text-sm leading-tight font-semibold print:line-clamp-none">{name}</span>{' '}
        <span className="flex items-center gap-1 text-xs text-soft">{children}</span>
      </span>
    </>
  );
}

/** A Superhero attribute is its own suit, which then needs no naming. */
function trumpName({ name, suit }: Ability): string {
  if (suit === NO_SUIT) return 'no trump';
  return sameName(name, suit) ? '' : capitalised(suit);
}

/** A button for each attribute or power, to play with it. */
export function Abilities({
  label,
  abilities,
  sheet,
  plan,
}: {
  label: string;
  abilities: Ability[];
  sheet: CardSheet;
  plan: PlayPlan;
}): ReactNode {
  const choose = useChooseAttribute(plan);
  const asked = byId(abilitiesOf(useCardView(), sheet), plan.action?.ruledId);
  return (
    <div role="group" aria-label={label} className={GRID}>
      {abilities.map((ability) => {
        const { id, value, suit } = ability;
        const code = byId(sheet.attributes, id)?.code ?? '';
        const use = byId(sheet.powers, id)?.use ?? 'action';
        return (
          <Button
            key={id}
            className="choice flex items-center gap-2 not-aria-pressed:border-line px-2 py-1.5 text-left"
            label={listed([`${nameOf(ability)} ${value}${code}`, trumpName(ability)])}
            pressed={id === plan.attribute?.id}
            onClick={() => choose(ability, asked && standsIn(sheet, plan.action, ability, asked) ? undefined : asked)}
          >
            <ScoreFace name={nameOf(ability)} {...{ value, code }}>
              {suit !== NO_SUIT && <Suit suit={suit} className="size-5 rounded-full bg-ivory p-[3px]" />}
              {capitalised(trumpName(ability))}
              {use !== 'action' && ` · ${use}`}
            </ScoreFace>
          </Button>
        );
      })}
    </div>
  );
}

export function FourScores({ sheet }: { sheet: CardSheet }): ReactNode {
  const { attributes } = useCardView();
  return (
    <div role="group" aria-label="Attributes" className={GRID}>
      {FOUR_SCORES.map(({ name, ids }) => (
        <p key={name} className="flex items-center gap-2 rounded-lg border px-2 py-1.5">
          <ScoreFace name={name} value={scoreOf(sheet, ids[0])} code={byId(sheet.attributes, ids[0])?.code}>
            {listed(ids.map((id) => byId(attributes, id)?.name))}
          </ScoreFace>
        </p>
      ))}
    </div>
  );
}
