import { ChartPie, Dices, FileText, type LucideIcon, Swords, Unlink, User } from 'lucide-react';
import type { Link } from '../../table/scenes/link';

const NAME = 'border-brass/60 bg-brass/20 text-accent';

/** Each kind of link has its own icon and word, so that none is told by colour alone. */
export const LINK_LOOKS: Record<Link['kind'], { icon: LucideIcon; word: string; className: string }> = {
  test: { icon: Dices, word: 'Test', className: 'felt border-edge/60' },
  encounter: { icon: Swords, word: 'Fight', className: 'border-oxblood bg-oxblood text-ivory' },
  clock: { icon: ChartPie, word: 'Clock', className: NAME },
  character: { icon: User, word: 'Sheet', className: NAME },
  page: { icon: FileText, word: 'Page', className: 'border-edge/60 bg-raised' },
  missing: { icon: Unlink, word: 'Not found', className: 'border-dashed border-bad text-bad' },
};
