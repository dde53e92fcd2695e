import { stepText } from '../../table/journal/step-text';
import { TableStore } from './table-store';

export class History extends TableStore {
  /** Undoes this seat's latest step that can still go back, and says which it was. */
  async undo(): Promise<void> {
    const step = this.view?.undo;
    if (!step) this.notices.tell('There is nothing to undo.');
    else if (await this.send({ type: 'undo', commandId: step.commandId }))
      this.notices.tell(`Undid ${stepText(step.name)}.`);
  }
}
