import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { HandOver } from '../../store/play/hand-over';
import { Panel } from '../../store/play/panel';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { CallButtons } from '../calls/CallButtons';
import { GiveButton } from '../calls/GiveButton';
import { OracleButton } from '../calls/OracleButton';
import { Button } from '../controls/Button';
import { StandsFor } from '../controls/StandsFor';
import { useSelect, useStore } from '../controls/stores';
import { StartFight } from '../fight/StartFight';
import { useGameScreens } from '../game/screens';
import { usePlace, useView } from '../table/open-table';
import { isParty } from '../table/party';
import { ActFor } from './ActFor';
import { Grant, ResultRulings } from './GmPanel';
import { More } from './More';
import { OtherDifficulty } from './OtherDifficulty';
import { useSeated } from './playing';
import { isSpoken, meaningOf, replyOf, useSubjects } from './subject';

/** What the GM begins, whoever the subject is, and under More all that is seldom needed. */
export function GmFoot(): ReactNode {
  const handOver = useStore(HandOver);
  const { roster, fight } = useView();
  const { characterId } = usePlace();
  const { GmButtons } = useGameScreens();
  const { subject, next } = useSubjects();
  const member = byId(roster, characterId);
  const alone = useSeated().length === 0 && roster.filter(isParty).length <= 1;
  const judging = useSelect(Panel, (state) => state.judging);
  return (
    <StandsFor meaning={meaningOf(subject, characterId)}>
      <More
        beside={
          <>
            <CallButtons />
            {alone && <OracleButton />}
            {!fight && <StartFight />}
          </>
        }
      >
        {subject && !replyOf(subject) && <OtherDifficulty subject={subject} />}
        {!isSpoken(subject) && <Grant subject={subject} />}
        <GmButtons sheet={next?.sheet ?? null} />
        <GiveButton />
        {!alone && <OracleButton />}
        {!judging && <ResultRulings />}
        {!fight && <ActFor />}
        {member && !member.npc && (
          <Button
            icon={Smartphone}
            title={`Show only what ${nameOf(member)} may see`}
            once
            onClick={() => handOver.handTo(member)}
          >
            Hand over
          </Button>
        )}
      </More>
    </StandsFor>
  );
}
