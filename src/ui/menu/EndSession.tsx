import { Download, FileText } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Backups } from '../../store/backup/backups';
import { Exports } from '../../store/library/exports';
import { TakeHome } from '../../store/library/take-home';
import { Hosting } from '../../store/link/hosting';
import { Panel } from '../../store/play/panel';
import { Evening, spanOf } from '../../store/table/sessions';
import { LIMITS } from '../../table/model/limits';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { ChipSet } from '../controls/ChipSet';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { useSelect, useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { TakeHomeButton } from '../files/TakeHomeOffers';
import { useView } from '../table/open-table';

/** On plain http no phone has the app installed. A linked player is offered their sheet on their own phone. */
function SheetsToTakeHome(): ReactNode {
  const view = useView();
  const onPlainHttp = useStore(TakeHome).onPlainHttp();
  const guests = useSelect(Hosting, ({ seating }) => seating?.guests);
  const tokens = useSelect(Hosting, ({ connectedTokens }) => connectedTokens);
  const isLinked = (id: string): boolean =>
    guests?.some(({ characterId, token }) => characterId === id && tokens.includes(token)) ?? false;
  const heroes = view.roster.filter(({ id, npc }) => !npc && !isLinked(id));
  if (!onPlainHttp || heroes.length === 0) return null;
  return (
    <div role="group" aria-label="Sheets to take home" className="space-y-2">
      <h3 className="eyebrow">Sheets to take home</h3>
      <p className="hint">
        For players with no linked phone. Each file has the sheet and the recap, and opens offline.
      </p>
      <div className="flex flex-wrap gap-2">
        {heroes.map(({ id }) => (
          <TakeHomeButton key={id} view={view} characterId={id} />
        ))}
      </div>
    </div>
  );
}

function Ended({ session, onClose }: Closable & { session: number }): ReactNode {
  const backups = useStore(Backups);
  const exports = useStore(Exports);
  const view = useView();
  return (
    <>
      <p>The recap is in the log, and will greet everyone next time. A backup keeps it all safe until then.</p>
      <div className="grid gap-2">
        <Button className="button primary" icon={Download} once onClick={() => backups.backUp(null)}>
          Back up now
        </Button>
        <Button icon={FileText} once onClick={() => exports.saveJournal('players', spanOf(view, session))}>
          Export this session for the players
        </Button>
      </div>
      <SheetsToTakeHome />
      <Button className="button quiet w-full" onClick={onClose}>
        Done
      </Button>
    </>
  );
}

export function EndSession({ onClose }: Closable): ReactNode {
  const evening = useStore(Evening);
  const panel = useStore(Panel);
  const { roster, sessions } = useView();
  const heroes = roster.filter(({ npc }) => !npc);
  const [session] = useState(sessions.length + 1);
  const [recap, setRecap] = useState<string>();
  const [experience, setExperience] = useState(1);
  const [awardedIds, setAwardedIds] = useState(() => heroes.filter(({ present }) => present).map(({ id }) => id));
  const [rested, setRested] = useState(false);
  useEffect(() => void evening.draftRecap().then((draft) => setRecap((typed) => typed ?? draft)), [evening]);
  async function end(): Promise<void> {
    if (await evening.end({ session, recap: recap ?? (await evening.draftRecap()), experience, awardedIds, rested }))
      panel.turnToNext();
  }
  const ended = sessions.length >= session;
  return (
    <Dialog title={ended ? `Session ${session} has ended` : `End session ${session}`} onClose={onClose}>
      {ended ? (
        <Ended session={session} onClose={onClose} />
      ) : (
        <Form onSubmit={end}>
          <NumberField label="Experience" value={experience} min={0} max={LIMITS.counter} onChange={setExperience} />
          <ChipSet label="Awarded to" rows={heroes} chosen={awardedIds} onChange={setAwardedIds} />
          <Check
            checked={rested}
            onChange={setRested}
            hint="Player characters get back their health, wounds and spell points."
          >
            Rest everyone
          </Check>
          <Input label="Recap, which players read too" lines={6} value={recap ?? ''} onChange={setRecap} />
          <Submit>End the session</Submit>
        </Form>
      )}
    </Dialog>
  );
}
