import type { HeroDraft } from '../../table/making/draft';
import type { View } from '../../table/view';

/** A guest who has no character yet is outside the table's screen, so the view is passed down. */
export interface StepProps {
  view: View;
  draft: HeroDraft;
}
