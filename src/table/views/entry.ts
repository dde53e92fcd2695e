import * as v from 'valibot';
import { publicCall } from '../model/call';
import type { CommonEntry, CommonResult, SharedEntry } from '../model/entry';
import { TableEvent } from '../model/event';
import { publicStanding } from './fight';
import { publicIdentity } from './names';
import { pick } from './pick';

export function commonEntry(entry: CommonEntry): CommonEntry {
  return {
    ...pick(entry, 'id', 'at', 'struck'),
    ...publicIdentity(entry, entry.unnamed),
    unnamed: [],
    ...(entry.privateTo && { privateTo: pick(entry.privateTo, 'id', 'name') }),
  };
}

export function publicResult(entry: CommonResult): CommonResult {
  return {
    ...commonEntry(entry),
    ...pick(entry, 'actionId', 'words', 'revealed', 'outcome', 'narration'),
    difficulty: entry.revealed ? entry.difficulty : null,
    queued: false,
    ...(entry.call && { call: publicCall(entry.call) }),
    ...(entry.filled?.hidden === false && { filled: pick(entry.filled, 'clockId', 'name', 'hidden', 'full') }),
  };
}

function publicEvent(event: TableEvent): TableEvent {
  // An event's schema names its fields, and parsing leaves out any other.
  const named = v.parse(TableEvent, event);
  return named.type === 'health' && named.npc
    ? { ...named, amount: null, left: publicStanding(named.left, true) }
    : named;
}

export function publicSharedEntry(entry: SharedEntry): SharedEntry {
  switch (entry.kind) {
    case 'granted':
      return { ...publicResult(entry), kind: entry.kind };
    case 'event':
      return { ...commonEntry(entry), kind: entry.kind, event: publicEvent(entry.event) };
    case 'recap':
      return { ...commonEntry(entry), ...pick(entry, 'kind', 'session', 'text', 'experience', 'rested') };
    default:
      return { ...commonEntry(entry), ...pick(entry, 'kind', 'text') };
  }
}
