import { isIP } from 'node:net';
import addressparser from 'nodemailer/lib/addressparser';
import type { SiteManifest } from '@/lib/model/manifest';
import type { Environment } from '@/lib/settings/environment';
import { CommandError } from './support/reporting';
import { SECOND } from './support/time';

export interface Mailbox {
  name: string;
  address: string;
}

export interface PublishCommand {
  command: string;
  /** In milliseconds. */
  timeLimit: number;
}

/** Each is explained in .env.example. What is left unset here comes from the built site. */
export interface Settings {
  port: number;
  host: string;
  outDir?: string;
  dataDir: string;
  contentDir: string;
  publishCommand?: PublishCommand;
  smtpUrl?: string;
  mailFrom?: Mailbox;
  mailTo?: Mailbox;
  rateLimit: number;
  trustProxy: string[];
  allowedOrigins: string[];
  retentionDays?: number;
  nightlyBuild: boolean;
  /** Only `npm run demo` sets this. */
  demonstration?: boolean;
  /** Tests set a quick stand-in for the build. It shares nothing with a real one, even the lock. */
  testBuilder?: { script: string; lock: string };
  stripeWebhookSecret?: string;
}

/** Reads settings one at a time, and collects their faults. An empty value means not set. */
interface Reader {
  text(name: string): string | undefined;
  read<T>(name: string, parse: Parser<T>, wanted: string): T | undefined;
  throwFaults(): void;
}

function readerOf(env: Environment): Reader {
  const faults: string[] = [];
  const text = (name: string): string | undefined => env[name]?.trim() || undefined;

  function read<T>(name: string, parse: Parser<T>, wanted: string): T | undefined {
    const value = text(name);
    if (value === undefined) return undefined;
    const parsed = parse(value);
    // The mail server's address holds a password.
    const shown = /SMTP_URL|SECRET/.test(name) ? 'not usable' : `"${value}"`;
    if (parsed === undefined) faults.push(`${name} is ${shown}. It must be ${wanted}.`);
    return parsed;
  }

  function throwFaults(): void {
    if (faults.length > 0) throw new CommandError(faults.join('\n'));
  }
  return { text, read, throwFaults };
}

/** Every other publish waits while the command runs, so its usual limit is short. */
function publishCommandFrom({ text, read }: Reader): PublishCommand | undefined {
  const command = text('PUBLISH_COMMAND');
  const wanted = 'a whole number of seconds, from 1 to 3600';
  const seconds = read('PUBLISH_TIMEOUT', between(1, 3600), wanted) ?? 120;
  return command ? { command, timeLimit: seconds * SECOND } : undefined;
}

/** For `npm run build`, which a fault in one of the server's other settings must not stop. */
export function readPublishCommand(env: Environment): PublishCommand | undefined {
  const reader = readerOf(env);
  const publishCommand = publishCommandFrom(reader);
  reader.throwFaults();
  return publishCommand;
}

/** Throws a `CommandError` that names every bad setting. */
export function readSettings(env: Environment): Settings {
  const reader = readerOf(env);
  const { text, read } = reader;
  const oneAddress = 'one e-mail address, such as office@example.org';
  const settings = {
    port: read('PORT', between(0, 65_535), 'a whole number from 0 to 65535') ?? 3000,
    host: text('HOST') ?? '127.0.0.1',
    outDir: text('OUT_DIR'),
    dataDir: text('DATA_DIR') ?? 'data',
    contentDir: text('CONTENT_DIR') ?? 'content',
    publishCommand: publishCommandFrom(reader),
    smtpUrl: read(
      'SMTP_URL',
      smtpUrl,
      'like smtps://user:password@mail.example.org, with any # / ? or % in the password ' +
        'written as %23 %2F %3F or %25',
    ),
    mailFrom: read('MAIL_FROM', mailbox, oneAddress),
    mailTo: read('MAIL_TO', mailbox, oneAddress),
    rateLimit: read('RATE_LIMIT', between(1), 'a whole number of posts, 1 or more') ?? 60,
    trustProxy:
      read('TRUST_PROXY', listOf(network), "the proxy's own IP address, such as 127.0.0.1") ?? [],
    allowedOrigins:
      read('ALLOWED_ORIGINS', listOf(origin), 'like https://example.org, with no path') ?? [],
    retentionDays: read('RETENTION_DAYS', between(1), 'a whole number of days, 1 or more'),
    nightlyBuild: read('NIGHTLY_BUILD', yesOrNo, 'yes or no') ?? true,
    stripeWebhookSecret: read(
      'STRIPE_WEBHOOK_SECRET',
      (value) => (/^whsec_\S+$/.test(value) ? value : undefined),
      "the webhook's signing secret from Stripe, which starts whsec_",
    ),
  };
  reader.throwFaults();

  // Neither counts alone, since the real build must never run under another lock.
  const script = text('TEST_BUILDER_SCRIPT');
  const lock = text('TEST_BUILDER_LOCK');
  return script && lock ? { ...settings, testBuilder: { script, lock } } : settings;
}

/** The hosts whose pages may post here. The first is the one that visitors are led back to. */
export function pageOrigins({ allowedOrigins }: Settings, site: SiteManifest): string[] {
  return allowedOrigins.length > 0 ? allowedOrigins : [new URL(site.url).origin];
}

/** Gives undefined for a value that it cannot use. */
type Parser<T> = (value: string) => T | undefined;

function between(least: number, most = Number.MAX_SAFE_INTEGER): Parser<number> {
  return (value) => (/^\d+$/.test(value) && +value >= least && +value <= most ? +value : undefined);
}

function yesOrNo(value: string): boolean | undefined {
  return /^(yes|no)$/i.test(value) ? value.toLowerCase() === 'yes' : undefined;
}

function listOf(parse: Parser<string>): Parser<string[]> {
  return (value) => {
    const items = (value.match(/[^\s,]+/g) ?? []).map(parse);
    return items.every((item) => item !== undefined) ? items : undefined;
  };
}

function smtpUrl(value: string): string | undefined {
  if (!URL.canParse(value) || /%(?![\da-f]{2})/i.test(value)) return undefined;
  const { protocol, hostname, pathname, hash } = new URL(value);
  return /^smtps?:$/.test(protocol) && hostname && pathname.length < 2 && !hash ? value : undefined;
}

function mailbox(value: string): Mailbox | undefined {
  const [first, ...others] = addressparser(value, { flatten: true });
  if (others.length > 0 || !first?.address?.match(/^[^\s@]+@[^\s@]+$/)) return undefined;
  return { name: first.name, address: first.address };
}

/** Refuses `true`, and a range that holds everyone: any visitor could then dodge the rate limit. */
function network(value: string): string | undefined {
  if (value === 'loopback') return value;
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(value) ?? [];
  const version = isIP(address);
  return version && between(1, version === 4 ? 32 : 128)(bits) ? value : undefined;
}

function origin(value: string): string | undefined {
  if (!/^https?:\/\/[^*]+$/i.test(value) || !URL.canParse(value)) return undefined;
  const url = new URL(value);
  return url.href === `${url.origin}/` ? url.origin : undefined;
}
