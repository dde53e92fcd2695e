import type { ReactNode } from 'react';

export function PortraitChoice({ sheet }: { sheet: Sheet }): ReactNode {
  const pictures = useStore(Pictures);
  const has = byId(useView().portraits, sheet.id) !== undefined;
  return (
    <div className="flex items-center gap-4">
      <Portrait characterId={sheet.id} name={nameOf(sheet)} className="text-3xl" />
      <PictureChoice noun="portrait" has={has} onChoose={(file) => pictures.setPortrait(sheet.id, file)} />
    </div>
  );
}
