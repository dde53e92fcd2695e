import { type ReactNode, useState } from 'react';
import { Pictures } from '../../store/table/pictures';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { onDemand } from '../controls/on-demand';
import { PictureChoice } from '../controls/PictureChoice';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';
import { Portrait } from '../table/Portrait';

const CropDialog = onDemand(async () => (await import('./CropDialog')).CropDialog, { prefetch: true });

export function PortraitChoice({ sheet }: { sheet: Sheet }): ReactNode {
  const pictures = useStore(Pictures);
  const has = byId(useView().portraits, sheet.id) !== undefined;
  const [picked, setPicked] = useState<{ file: Blob; picture: string }>();
  async function choose(file: Blob | null): Promise<void> {
    if (!file) return pictures.setPortrait(sheet.id, null);
    const picture = await pictures.preview(file);
    if (picture) setPicked({ file, picture });
  }
  return (
    <div className="flex items-center gap-4 cramped:flex-wrap">
      <Portrait characterId={sheet.id} name={nameOf(sheet)} className="text-3xl" />
      <PictureChoice noun="portrait" has={has} onChoose={choose} />
      {picked && (
        <CropDialog
          picture={picked.picture}
          onCrop={(crop) => pictures.setPortrait(sheet.id, picked.file, crop)}
          onClose={() => setPicked(undefined)}
        />
      )}
    </div>
  );
}
