import type { ReactNode } from 'react';
import { Pictures } from '../../store/table/pictures';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { PictureChoice } from '../controls/PictureChoice';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';
import { Portrait } from '../table/Portrait';

export function PortraitChoice({ sheet }: { sheet: Sheet }): ReactNode {
  const pictures = useStore(Pictures);
  const has = byId(useView().portraits, sheet.id) !== undefined;
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <Portrait characterId={sheet.id} name={nameOf(sheet)} className="text-3xl" />
      <PictureChoice noun="portrait" has={has} onChoose={(file) => pictures.setPortrait(sheet.id, file)} />
    </div>
  );
}
