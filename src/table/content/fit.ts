import { DECKS } from '../../rules/cards/decks';
import { fitSheet } from '../cards/model/sheet';
import { type DiceSheet, starterDiceSheet } from '../dice/model/sheet';
import { sameName } from '../log/fold';
import { byId } from '../model/ids';
import { type Sheet, starterSheet } from '../sheet';
import type { View } from '../view';

/** The table with the attributes that ready characters are written for. Its counters and settings stay its own. */
export function withUsualAttributes(view: View): View {
  if (view.game === 'cards') return { ...view, attributes: [...DECKS[view.deck].attributes] };
  const { attributes } = starterDiceSheet('usual', '');
  return { ...view, template: view.template && { ...view.template, attributes } };
}

/** An attribute takes the die of its namesake, or else of one that is left over, or else the sheet's lowest. */
function fitDice(sheet: DiceSheet, own: DiceSheet['attributes']): DiceSheet {
  const namesakes = own.map(
    ({ id, name }) =>
      sheet.attributes.find((each) => sameName(each.name, name)) ??
      sheet.attributes.find((each) => each.id === id && !own.some((other) => sameName(other.name, each.name))),
  );
  const spare = sheet.attributes.filter((each) => !namesakes.includes(each));
  const sources = namesakes.map((each) => each ?? spare.shift());
  const [lowest] = sheet.attributes.toSorted((a, b) => a.die - b.die);
  const heirOf = (id: string | null): string | null =>
    (own.find((_, at) => sources[at] === byId(sheet.attributes, id)) ?? own[0])?.id ?? null;
  return {
    ...sheet,
    attributes: own.map((each, at) => ({ ...each, die: (sources[at] ?? lowest ?? each).die })),
    skills: sheet.skills.map((skill) => ({ ...skill, attributeId: heirOf(skill.attributeId) })),
  };
}

/** Gives a ready character the table's own attributes. */
export function fitted(view: View, sheet: Sheet): Sheet {
  if (sheet.game === 'cards') return view.game === 'cards' ? fitSheet(sheet, view.attributes) : sheet;
  const starter = starterSheet(view, 'own', '');
  return starter.game === 'dice' ? fitDice(sheet, starter.attributes) : sheet;
}
