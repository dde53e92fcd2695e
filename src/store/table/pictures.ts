import { byId } from '../../table/model/ids';
import type { Page } from '../../table/model/page';
import type { PictureUse } from '../../table/model/picture';
import { scalePicture } from '../device/scale-picture';
import { Attachments } from './attachments';
import { TableStore } from './table-store';

/** Each verb takes a picked file, or null to remove the picture. */
export class Pictures extends TableStore {
  setPortrait(characterId: string, file: Blob | null): Promise<void> {
    const oldId = byId(this.view?.portraits ?? [], characterId)?.portraitId;
    return this.#replace('portrait', oldId, file, (picture) =>
      this.send({ type: 'setPortrait', characterId, picture }),
    );
  }

  setOnPage({ id: pageId, pictureId }: Page, file: Blob | null): Promise<void> {
    return this.#replace('handout', pictureId, file, (picture) =>
      this.send({ type: 'setPagePicture', pageId, picture }),
    );
  }

  async #replace(
    use: PictureUse,
    oldId: string | null | undefined,
    file: Blob | null,
    put: (picture: string | null) => Promise<boolean>,
  ): Promise<void> {
    const picture = file && (await this.notices.guarded(() => scalePicture(this.page, file, use)));
    if (picture === undefined) return;
    const old = await this.stores.get(Attachments).read(oldId);
    if ((await put(picture)) && old)
      this.notices.tell(`The picture was ${file ? 'replaced' : 'removed'}.`, () => put(old));
  }
}
