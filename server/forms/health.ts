import type { Backlog } from '../store/outbox';
import { MINUTE } from '../support/time';

export interface Health {
  status: 'ok' | 'mail-off' | 'mail-delayed' | 'cannot-store';
  mail: { waiting: number; oldestMinutes: number };
}

/** Longer than the longest gap between two attempts. */
const DELAYED_AFTER_MINUTES = 15;

export function health(state: { storing: boolean; mailing: boolean; backlog: Backlog }): Health {
  const { waiting, oldestAt } = state.backlog;
  const oldestMinutes = oldestAt === null ? 0 : Math.floor((Date.now() - oldestAt) / MINUTE);
  const mail = { waiting, oldestMinutes };
  if (!state.storing) return { status: 'cannot-store', mail };
  if (!state.mailing) return { status: 'mail-off', mail };
  return { status: oldestMinutes >= DELAYED_AFTER_MINUTES ? 'mail-delayed' : 'ok', mail };
}
