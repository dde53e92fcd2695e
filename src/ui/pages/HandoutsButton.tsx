import { Image as Picture, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Page, titleOf } from '../../table/model/page';
import { Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { HandoutDialog } from './Handout';

/** Opens again any page that the GM has shown. */
export function HandoutsButton({ pages }: { pages: Page[] }): ReactNode {
  const list = (onClose: () => void): ReactNode => (
    <Dialog title="Handouts" onClose={onClose}>
      <ul className="space-y-2">
        {pages.map((page) => (
          <li key={page.id}>
            <Opener
              className="button w-full justify-start text-left"
              icon={page.pictureId ? Picture : ScrollText}
              opens={(close) => <HandoutDialog page={page} onClose={close} />}
            >
              <span className="truncate">{titleOf(page)}</span>
            </Opener>
          </li>
        ))}
      </ul>
    </Dialog>
  );
  return (
    pages.length > 0 && (
      <Opener className="button quiet" icon={ScrollText} opens={list}>
        <span className="max-sm:sr-only">Handouts</span>
      </Opener>
    )
  );
}
