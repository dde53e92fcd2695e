import { byId } from '../../model/ids';
import { nameOf } from '../../model/names';
import { usualAttribute } from './setup';
import type { DiceSheet } from './sheet';

/** A stored sheet may name a row that was removed, so that Undo can put the row back with all that used it. */
export function skillsWithoutAttribute({ skills, attributes }: DiceSheet): DiceSheet['skills'] {
  return skills.filter(({ attributeId }) => attributeId !== null && !byId(attributes, attributeId));
}

/** The first field that names a row which the sheet lacks. */
export function brokenReference(sheet: DiceSheet): string | null {
  const [skill] = skillsWithoutAttribute(sheet);
  if (skill) {
    const ids = sheet.attributes.map(({ id }) => `“${id}”`).join(', ') || 'none';
    return `skills ${sheet.skills.indexOf(skill) + 1} › attributeId is “${skill.attributeId}”, but ${nameOf(skill)} needs one of the sheet’s attributes: ${ids}`;
  }
  for (const [index, { skillIds }] of sheet.modifiers.entries()) {
    const missing = skillIds?.find((id) => !byId(sheet.skills, id));
    if (missing) return `modifiers ${index + 1} › skillIds has “${missing}”, which is not one of the sheet’s skills`;
  }
  return null;
}

/** The sheet as it plays, with no mention of removed rows. */
export function withSoundReferences(sheet: DiceSheet): DiceSheet {
  return {
    ...sheet,
    skills: sheet.skills.map((skill) => ({
      ...skill,
      attributeId: skill.attributeId && (usualAttribute(sheet.attributes, skill)?.id ?? null),
    })),
    modifiers: sheet.modifiers.map((modifier) => ({
      ...modifier,
      skillIds: modifier.skillIds?.filter((id) => byId(sheet.skills, id)) ?? null,
    })),
  };
}
