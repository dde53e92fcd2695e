import type { MemberSummary } from '../../table/model/roster';

export const isParty = ({ npc, present }: MemberSummary): boolean => present && !npc;
