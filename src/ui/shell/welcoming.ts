import { useSheetInView } from '../gm/playing';
import { usePlace, useView } from '../table/open-table';

/** Whether the ways to begin are on screen, where a sheet would be. */
export function useWelcoming(): boolean {
  const { gm, roster } = useView();
  const { tab } = usePlace();
  return (useSheetInView(null) || tab === 'edit') && gm !== null && roster.length === 0;
}
