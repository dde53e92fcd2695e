import {
  BookOpen,
  Download,
  FileText,
  Keyboard,
  KeyRound,
  type LucideIcon,
  MonitorSmartphone,
  MoonStar,
  Printer,
  ScrollText,
  Settings2,
  Share2,
  Undo2,
  Upload,
} from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { Device } from '../../store/device/device';
import { canKeepAwake } from '../../store/device/platform';
import { Adventures } from '../../store/library/adventures';
import { History } from '../../store/table/history';
import { Session } from '../../store/table/session';
import { TableSettings } from '../../store/table/settings';
import { stepText } from '../../table/journal/step-text';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Section } from '../controls/Section';
import { TextField } from '../controls/TextField';
import { useSelect, useStore } from '../controls/stores';
import { EditConditions } from '../fight/EditConditions';
import { BackupsDialog } from '../files/BackupsDialog';
import { ExportDialog } from '../files/ExportDialog';
import { ImportDialog } from '../files/ImportDialog';
import { KeepCopy } from '../files/KeepCopy';
import { useGameScreens } from '../game/screens';
import { InstallOffer } from '../help/InstallOffer';
import { RulesDialog } from '../help/RulesDialog';
import { ShortcutsDialog } from '../help/ShortcutsDialog';
import { MoveDialog } from '../move/MoveDialog';
import { useCharacter } from '../files/use-character';
import { usePlace, useSheet, useView } from '../table/open-table';
import { EndSession } from './EndSession';
import { JournalDialog } from './JournalDialog';
import { PinChoice } from './PinChoice';

const GRID = 'grid grid-cols-[repeat(auto-fit,minmax(min(9.5rem,100%),1fr))] gap-2 *:justify-start *:text-left';

function SettingsDialog({ onClose }: Closable): ReactNode {
  const settings = useStore(TableSettings);
  const { name } = useView();
  const { Settings } = useGameScreens();
  return (
    <Dialog title="Table settings" onClose={onClose}>
      <TextField label="Table name" value={name} onChange={(typed) => settings.rename(typed)} />
      <Settings />
      <EditConditions />
    </Dialog>
  );
}

function PinSettings({ onClose }: Closable): ReactNode {
  const pin = useSelect(Device, (device) => device.pin);
  return (
    <Dialog title="Hand-over PIN" onClose={onClose}>
      <p>This device has {pin ? 'a' : 'no'} PIN.</p>
      <PinChoice onChosen={onClose} />
    </Dialog>
  );
}

function DeviceSettings(): ReactNode {
  const device = useStore(Device);
  const { sounds, haptics, keepAwake } = useSelect(Device, (device) => device);
  return (
    <div>
      <Check checked={sounds} onChange={(on) => device.set({ sounds: on })}>
        Dice and card sounds
      </Check>
      {'vibrate' in navigator && (
        <Check checked={haptics} onChange={(on) => device.set({ haptics: on })}>
          Vibrate
        </Check>
      )}
      {canKeepAwake(navigator) && (
        <Check checked={keepAwake} onChange={(on) => device.set({ keepAwake: on })}>
          Keep the screen awake
        </Check>
      )}
    </div>
  );
}

function UndoButton(): ReactNode {
  const history = useStore(History);
  const { undo } = useView();
  return (
    <Button
      className="button w-full justify-start text-left"
      icon={Undo2}
      inactive={!undo}
      once
      onClick={() => history.undo()}
    >
      <span className="line-clamp-2">Undo {undo && <span className="font-normal">{stepText(undo.name)}</span>}</span>
    </Button>
  );
}

function ExportAdventure(): ReactNode {
  const adventures = useStore(Adventures);
  return (
    <Button icon={ScrollText} once onClick={() => adventures.save()}>
      Export the adventure
    </Button>
  );
}

function CharacterDialog({ onClose }: Closable): ReactNode {
  const view = useView();
  const character = useCharacter(view, usePlace().characterId);
  const handedOver = useSelect(Device, (device) => device.handover !== null);
  if (!character) return null;
  return (
    <ExportDialog character={character} onClose={onClose}>
      {!view.gm && !handedOver && (
        <div className="grid">
          <KeepCopy character={character} />
        </div>
      )}
    </ExportDialog>
  );
}

function Choices({ onChoose, onClose }: Closable & { onChoose: (dialog: ComponentType<Closable>) => void }): ReactNode {
  const { gm } = useView();
  const sheet = useSheet(usePlace().characterId);
  const runsHere = useSelect(Session, ({ custody }) => custody?.state === 'here');
  const entry = (icon: LucideIcon, name: string, dialog: ComponentType<Closable>): ReactNode => (
    <Button icon={icon} once aria-haspopup="dialog" onClick={() => onChoose(dialog)}>
      {name}
    </Button>
  );
  return (
    <Dialog title="Menu" onClose={onClose}>
      <UndoButton />
      <Section title="Table">
        <div className={GRID}>
          {gm && (
            <>
              {runsHere && entry(MoonStar, 'End the session', EndSession)}
              {runsHere && entry(MonitorSmartphone, 'Continue on another device', MoveDialog)}
              {entry(Settings2, 'Table settings', SettingsDialog)}
              {entry(Download, 'Backups', BackupsDialog)}
              {entry(Upload, 'Import', ImportDialog)}
              <ExportAdventure />
            </>
          )}
          {entry(FileText, 'Export journal', JournalDialog)}
          {entry(BookOpen, 'Rules', RulesDialog)}
        </div>
      </Section>
      {sheet && (
        <Section title="Character">
          <div className={GRID}>
            {entry(Share2, 'Export character', CharacterDialog)}
            <Button icon={Printer} onClick={() => print()}>
              Print sheet
            </Button>
          </div>
        </Section>
      )}
      <Section title="This device">
        <DeviceSettings />
        <div className={GRID}>
          {entry(Keyboard, 'Keyboard shortcuts', ShortcutsDialog)}
          {gm && entry(KeyRound, 'Hand-over PIN', PinSettings)}
        </div>
      </Section>
      <InstallOffer />
    </Dialog>
  );
}

/** The Menu gives way to the dialog that is chosen in it, and closes with that. */
export function MenuDialog({ onClose }: Closable): ReactNode {
  const [Chosen, setChosen] = useState<ComponentType<Closable>>();
  // The chosen dialog comes first so that it closes first, and the focus then goes back through the Menu.
  return (
    <>
      {Chosen && <Chosen onClose={onClose} />}
      <Choices onChoose={(dialog) => setChosen(() => dialog)} onClose={onClose} />
    </>
  );
}
