import {
  BookOpen,
  CalendarDays,
  Download,
  FileText,
  Keyboard,
  KeyRound,
  MoonStar,
  Printer,
  Settings2,
  Share2,
  Undo2,
  Upload,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Device } from '../../store/device/device';
import { canKeepAwake } from '../../store/device/platform';
import { Exports } from '../../store/library/exports';
import { History } from '../../store/table/history';
import { TableSettings } from '../../store/table/settings';
import { cardStateOf, portableOf } from '../../table/characters/portable';
import { stepText } from '../../table/journal/step-text';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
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
import { ShortcutsDialog } from '../help/Shortcuts';
import { usePortrait } from '../table/attachments';
import { usePlace, useSheet, useView } from '../table/open-table';
import { EndSession } from './EndSession';
import { PinChoice } from './PinChoice';
import { SessionJournal } from './SessionJournal';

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

export function MenuDialog({ onClose }: Closable): ReactNode {
  const exports = useStore(Exports);

  const view = useView();
  const { id, gm, sessions } = view;
  const sheet = useSheet(usePlace().characterId);
  const portrait = usePortrait(sheet?.id ?? null);
  const character = sheet && { ...portableOf(sheet, cardStateOf(view, sheet.id)), portrait };
  const handedOver = useSelect(Device, (device) => device.handover !== null);
  return (
    <Dialog title="Menu" onClose={onClose}>
      <UndoButton />
      <Section title="Table">
        <div className={GRID}>
          {gm && (
            <>
              <Opener icon={MoonStar} opens={(close) => <EndSession onClose={close} onDone={onClose} />}>
                End the session
              </Opener>
              <Opener icon={Settings2} opens={(close) => <SettingsDialog onClose={close} />}>
                Table settings
              </Opener>

              <Opener icon={Download} opens={(close) => <BackupsDialog tableId={id} onClose={close} />}>
                Backups
              </Opener>
              <Opener icon={Upload} opens={(close) => <ImportDialog onClose={close} onDone={onClose} />}>
                Import
              </Opener>
            </>
          )}
          <Button icon={FileText} once onClick={() => exports.saveJournal()}>
            Export journal
          </Button>
          {gm && (
            <Button icon={Users} once onClick={() => exports.saveJournal('players')}>
              Export players’ journal
            </Button>
          )}
          {sessions.length > 0 && (
            <Opener icon={CalendarDays} opens={(close) => <SessionJournal onClose={close} />}>
              Export a session
            </Opener>
          )}
          <Opener icon={BookOpen} opens={(close) => <RulesDialog onClose={close} />}>
            Rules
          </Opener>
        </div>
      </Section>
      {character && (
        <Section title="Character">
          <div className={GRID}>
            <Opener icon={Share2} opens={(close) => <ExportDialog character={character} onClose={close} />}>
              Export character
            </Opener>
            <Button icon={Printer} onClick={() => print()}>
              Print sheet
            </Button>
            {!gm && !handedOver && <KeepCopy character={character} />}
          </div>
        </Section>
      )}
      <Section title="This device">
        <DeviceSettings />
        <div className={GRID}>
          <Opener icon={Keyboard} opens={(close) => <ShortcutsDialog onClose={close} />}>
            Keyboard shortcuts
          </Opener>
          {gm && (
            <Opener icon={KeyRound} opens={(close) => <PinSettings onClose={close} />}>
              Hand-over PIN
            </Opener>
          )}
        </div>
      </Section>
      <InstallOffer />
    </Dialog>
  );
}
