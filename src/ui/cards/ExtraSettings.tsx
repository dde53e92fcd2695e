import type { ReactNode } from 'react';
import { TableSettings } from '../../store/table/settings';
import { type Extra, extrasFor, uses } from '../../table/cards/model/extras';
import { Check } from '../controls/Check';
import { useStore } from '../controls/stores';
import { useCardView } from './use-plan';

const WORDS: Record<Extra, [name: string, hint: string]> = {
  handByEdge: ['Hand size follows Edge', 'It starts as Edge + 2.'],
  exchange: ['Exchange card', 'One is flipped for each round of a fight, and added to every opposed target.'],
  doom: ['Doom bank', 'Doom cards that are played go to the GM, to spend on a target.'],
  fourScores: ['NPCs have four scores', 'Each stands for two attributes.'],
  spells: ['Spells', 'Five parts add up to the cost and the difficulty.'],
  codes: ['Codes', 'A letter after each score.'],
};

/** The rules that the table's deck can borrow from its published game. */
export function ExtraSettings(): ReactNode {
  const settings = useStore(TableSettings);
  const view = useCardView();
  return extrasFor(view.deck).map((extra) => (
    <Check
      key={extra}
      checked={uses(view, extra)}
      hint={WORDS[extra][1]}
      onChange={(on) => settings.setExtra(extra, on)}
    >
      {WORDS[extra][0]}
    </Check>
  ));
}
