import { TableStore } from './table-store';

export class NoteTaking extends TableStore {
  write(type: 'note' | 'scene', text: string): Promise<boolean> {
    return this.send({ type, text: text.trim() });
  }

  narrate(entryId: number, text: string): Promise<boolean> {
    return this.send({ type: 'narrate', entryId, text });
  }

  setGmNotes(notes: string): Promise<boolean> {
    return this.send({ type: 'setGmNotes', notes });
  }
}
