/** What a route of the office declares, what it is given, and what it may answer. */
import type { Readable } from 'node:stream';
import type { ReactNode } from 'react';
import type { SiteManifest } from '@/lib/model/manifest';
import type { Person } from '@/lib/model/staff';
import type { Alarm } from '@/server/alarms';
import type { Receiver } from '@/server/forms/receiver';
import type { Settings } from '@/server/settings';
import type { SiteSource } from '@/server/site/live-site';
import type { Staff } from '@/server/store/staff';
import type { Store } from '@/server/store/store';
import type { Log } from '@/server/support/reporting';
import type { StaffMemory } from './memory';
import type { SignIns } from './sign-ins';

export interface Services {
  receiver: Receiver;
  site: SiteSource;
  settings: Settings;
  log: Log;
  /** False in a packed release. */
  canEditWebsite: boolean;
  /** How many of the editors' changes only the office role can publish. */
  countWaitingForOffice: () => number;
}

export interface OfficeRequest<Who = Person> extends Services {
  person: Who;
  store: Store;
  staff: Staff;
  alarms: Alarm[];
  manifest: SiteManifest;
  /** The parts of the path, such as `:reference`. */
  params: Record<string, string>;
  query: URLSearchParams;
  /** What was posted. Empty for a GET. */
  form: URLSearchParams;
  /** What was posted instead, if it is part of an upload. */
  piece?: Buffer;
  /** This person's own, for what must not go in an address. */
  memory: StaffMemory;
}

/** What the few routes that come before signing in are given. */
export interface PublicRequest extends Omit<OfficeRequest<Person | undefined>, 'memory'> {
  signIns: SignIns;
  caller: { cookie: string; overHttps: boolean };
}

/** Any response may set a cookie. */
export type OfficeResponse = { cookie?: string } & (
  | {
      kind: 'page';
      title: string;
      content: ReactNode;
      status: number;
      refreshAfter?: number;
      /** The href of the one script that may run in it. */
      script?: string;
    }
  | { kind: 'data'; type: string; body: string | Buffer; headers?: Record<string, string> }
  | { kind: 'redirect'; href: string; done?: string }
  | { kind: 'download'; fileName: string; type: string; body: string | Readable }
);

type Handler<Given> = (request: Given) => OfficeResponse | Promise<OfficeResponse>;

/** A GET changes nothing. `staff` is anyone signed in; `office` leaves out editors. */
export type OfficeRoute = {
  method: 'GET' | 'POST';
  path: `/office/${string}`;
  /** In bytes, if its posts are not the usual size. */
  largest?: number;
} & (
  | { who: 'staff' | 'office'; handle: Handler<OfficeRequest> }
  | { who: 'anyone'; open: Handler<PublicRequest> }
);

/** A route for the office role alone. */
export function get(path: OfficeRoute['path'], handle: Handler<OfficeRequest>): OfficeRoute {
  return { method: 'GET', path, who: 'office', handle };
}

/** A route for the office role alone. */
export function post(path: OfficeRoute['path'], handle: Handler<OfficeRequest>): OfficeRoute {
  return { method: 'POST', path, who: 'office', handle };
}

/** A field that was posted, or `otherwise` if the page is only being opened. */
export function posted({ form }: OfficeRequest, name: string, otherwise = ''): string {
  return form.get(name) ?? otherwise;
}

/** The title goes in the browser's history, so it holds no name. The content brings its own h1. */
export function page(title: string, content: ReactNode, status = 200): OfficeResponse {
  return { kind: 'page', title, content, status };
}

/** `done` is shown once, at the top of the next page. It stays out of the address. */
export function redirect(href: string, done?: string): OfficeResponse {
  return { kind: 'redirect', href, done };
}

export function json(value: unknown): OfficeResponse {
  return { kind: 'data', type: 'application/json', body: JSON.stringify(value) };
}

export function download(
  fileName: string,
  body: string | Readable,
  type = 'text/csv; charset=utf-8',
): OfficeResponse {
  return { kind: 'download', fileName, body, type };
}

/** A route throws this when it cannot go on. The person gets a plain page with these words. */
export class OfficeError extends Error {
  constructor(
    readonly status: number,
    readonly heading: string,
    advice: string,
  ) {
    super(advice);
  }
}

export function notFound(advice = 'Check the address, or use the menu.'): OfficeError {
  return new OfficeError(404, 'That is not here', advice);
}

/** True until the website has once been ready. A later draft policy does not start the launch again. */
export function isSettingUp({
  canEditWebsite,
  manifest,
  store,
}: Omit<OfficeRequest<unknown>, 'memory'>): boolean {
  return canEditWebsite && Boolean(manifest.isBeforeLaunch) && !store.facts.get('launched-at');
}
