/** Sign-ins, kept by better-auth. None of its own routes is served. */
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { betterAuth } from 'better-auth';
import { emailOTP } from 'better-auth/plugins/email-otp';
import type { Database } from 'better-sqlite3';
import { SqliteDialect } from 'kysely';
import { IDLE_HOURS, type Person } from '@/lib/model/staff';
import { OWNER_ONLY, whenFree } from '@/server/store/database';
import { Queue } from '@/server/support/queue';
import { Codes } from './codes';

const COOKIE = 'office';

/** The secret is kept beside the database and not in it, so that a backup cannot be used to sign in. */
function secretFor(db: Database): string {
  const path = join(dirname(db.name), 'office.key');
  const fresh = randomBytes(32).toString('hex');
  try {
    const kept = readFileSync(path, 'utf8');
    if (kept.length === fresh.length) return kept;
  } catch {
    // This is the office's first use.
  }
  try {
    writeFileSync(path, fresh, { mode: OWNER_ONLY });
  } catch {
    // The disk is full. Sign-ins then last only until the server stops.
  }
  return fresh;
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- better-auth infers it from the options.
function createAuth(db: Database, secret: string) {
  return betterAuth({
    baseURL: 'http://localhost',
    secret,
    // Its transactions stay open across an await, and would swallow a visitor's form on this handle.
    database: { dialect: new SqliteDialect({ database: db }), type: 'sqlite', transaction: false },
    user: { modelName: 'staff', additionalFields: { role: { type: 'string', input: false } } },
    session: { modelName: 'sign_ins', expiresIn: IDLE_HOURS * 3600, updateAge: 60 },
    account: { modelName: 'staff_accounts' },
    verification: { modelName: 'sign_in_codes' },
    plugins: [
      emailOTP({
        disableSignUp: true,
        storeOTP: 'hashed',
        // Only its own route would call this.
        sendVerificationOTP: async () => {},
      }),
    ],
    advanced: {
      useSecureCookies: false,
      cookies: { session_token: { name: COOKIE } },
      ipAddress: { disableIpTracking: true },
    },
    // Its messages can quote an e-mail address.
    logger: { disabled: true },
    telemetry: { enabled: false },
  });
}

/** It lasts until the browser closes; the database knows when a sign-in has been idle too long. */
export function cookieHeader(pair: string, overHttps: boolean): string {
  // SameSite is Lax, so that a link in one of the office's e-mails opens its record.
  return `${pair}; Path=/office; HttpOnly; SameSite=Lax${overHttps ? '; Secure' : ''}`;
}

export class SignIns {
  readonly codes: Codes;
  private readonly api: ReturnType<typeof createAuth>['api'];
  private readonly starting = new Queue();

  constructor(private readonly db: Database) {
    const secret = secretFor(db);
    this.codes = new Codes(db, secret);
    this.api = createAuth(db, secret).api;
  }

  /**
   * Signs in someone whose code was right, and gives the cookie to set. better-auth lets a stranger
   * use up a person's tries, so its own code is made and spent here, and is never shown to anyone.
   */
  start({ email }: Person, overHttps: boolean): Promise<string> {
    return this.starting.add(async () => {
      await this.untilFree();
      const otp = await this.api.createVerificationOTP({ body: { email, type: 'sign-in' } });
      const { headers } = await this.api.signInEmailOTP({
        body: { email, otp },
        returnHeaders: true,
      });
      const cookie = headers.getSetCookie().find((each) => each.startsWith(`${COOKIE}=`))!;
      return cookieHeader(cookie.split(';')[0]!, overHttps);
    });
  }

  async whoHas(cookie: string): Promise<Person | undefined> {
    if (!cookie) return undefined;
    const headers = new Headers({ cookie });
    const found = await this.api
      .getSession({ headers })
      // A full or busy disk cannot note the visit, but the office can still be read.
      .catch(() => this.api.getSession({ headers, query: { disableRefresh: true } }));
    if (!found) return undefined;
    const { id, name, email, role } = found.user;
    return { id, name, email, role: role === 'office' ? role : 'editor' };
  }

  /** Gives the header that clears the cookie. */
  async end(cookie: string, overHttps: boolean): Promise<string> {
    await this.untilFree();
    await this.api.signOut({ headers: new Headers({ cookie }) });
    return `${cookieHeader(`${COOKIE}=`, overHttps)}; Max-Age=0`;
  }

  /** better-auth's calls make several writes and cannot be repeated, so the waiting comes first. */
  private async untilFree(): Promise<void> {
    await whenFree(() => this.db.transaction(() => {}).immediate());
  }
}
