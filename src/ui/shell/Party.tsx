import type { ReactNode } from 'react';
import { Drafts } from '../../store/play/drafts';
import { awaitsRuling, Panel } from '../../store/play/panel';
import { handHealth } from '../../table/cards/model/table';
import type { CommonAction } from '../../table/model/action';
import { countedHealth, type Health } from '../../table/model/health';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { MemberSummary } from '../../table/model/roster';
import { NEXT_ACTION } from '../../table/plans/current-action';
import type { Sheet } from '../../table/sheet';
import type { View } from '../../table/view';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { useSubjects } from '../gm/subject';
import { usePlace, useSheet, useView } from '../table/open-table';
import { isParty } from '../table/party';
import { Portrait } from '../table/Portrait';

function healthOf(view: View, sheet: Sheet): Health | null {
  if (view.game === 'dice') return countedHealth(sheet);
  const hand = byId(view.hands, sheet.id);
  return hand ? handHealth(hand) : null;
}

function Hero({ member, current }: { member: MemberSummary; current: boolean }): ReactNode {
  const drafts = useStore(Drafts);
  const panel = useStore(Panel);
  const view = useView();
  const { go } = usePlace();
  const { id } = member;
  const sheet = useSheet(id);
  const name = nameOf(member);
  const health = sheet && healthOf(view, sheet);
  const standing = health && `${health.value} of ${health.max}${view.game === 'cards' ? ' cards' : ''}`;
  const open: readonly CommonAction[] = view.actions;
  const theirs = open.filter(({ characterId }) => characterId === id);
  const declared = theirs.find(awaitsRuling);
  const badge = declared ? 'Waiting for you' : theirs.some(({ call }) => call) && 'Yet to answer';

  function turnToThem(): void {
    if (declared) drafts.pick(id, declared.id);
    go({ characterId: id });
    panel.turnToNext(declared?.id ?? NEXT_ACTION);
  }

  return (
    <Button
      className={`relative flex min-h-[44px] max-w-[min(12rem,100%)] flex-[1_0_auto] items-center gap-2 rounded-xl border-2 px-2 py-1 text-left ${current ? 'paper border-brass' : 'border-transparent bg-raised hover:border-edge'}`}
      label={[name, standing, badge].filter(Boolean).join(', ')}
      aria-current={current}
      onClick={turnToThem}
    >
      {badge && (
        <span
          className={`absolute -top-2.5 right-2 rounded-full px-2 text-xs leading-4 font-bold whitespace-nowrap ${declared ? 'bg-brass text-brass-ink' : 'border border-edge bg-ground text-ink'}`}
        >
          {badge}
        </span>
      )}
      <Portrait characterId={id} name={name} className="text-sm max-sm:hidden" />
      <span className="min-w-0 flex-1">
        <span className="title block truncate text-sm sm:text-[0.9375rem]">{name}</span>{' '}
        {health && (
          <span className="flex items-center gap-1.5 text-xs whitespace-nowrap text-soft">
            {standing}
            <span className="h-1.5 min-w-7 flex-1 overflow-hidden rounded-full bg-black/20">
              <span
                className={`block h-full ${2 * health.value > health.max ? 'bg-good' : 'bg-bad'}`}
                style={{ width: `${(100 * health.value) / health.max}%` }}
              />
            </span>
          </span>
        )}
      </span>
    </Button>
  );
}

/** The heroes at a glance. A tap turns the GM's panel and the sheet to one of them. */
export function Party({ className }: { className: string }): ReactNode {
  const { roster } = useView();
  const { characterId } = usePlace();
  const currentId = useSubjects().subject?.sheet?.id ?? characterId;
  return (
    <nav aria-label="Party" className={`flex min-w-0 flex-1 gap-x-1.5 gap-y-2.5 px-2.5 pt-2.5 pb-2 ${className}`}>
      {roster.filter(isParty).map((member) => (
        <Hero key={member.id} member={member} current={member.id === currentId} />
      ))}
    </nav>
  );
}
