import type { Database } from 'better-sqlite3';
import type { Person, Role } from '@/lib/model/staff';
import { SignIns } from '../office/shell/sign-ins';
import { Staff } from '../store/staff';

type Fields = Record<string, string> | string[][];

/** A browser with no script, which keeps its cookies and follows no redirect unless told to. */
export function browse(url: string, cookie = '') {
  async function send(path: string, init: RequestInit = {}) {
    const headers = { cookie: browser.cookie, ...init.headers };
    const response = await fetch(url + path, { ...init, headers, redirect: 'manual' });
    const pair = response.headers.get('set-cookie')?.split(';')[0];
    const isKept = (old: string) => old && old.split('=')[0] !== pair?.split('=')[0];
    browser.cookie = [...browser.cookie.split('; ').filter(isKept), pair ?? []].flat().join('; ');
    const html = (await response.text()).replace(/<style>.*?<\/style>/s, '');
    const location = response.headers.get('location');
    return { status: response.status, headers: response.headers, location, html };
  }
  const browser = {
    cookie,
    get: (path: string) => send(path),
    post: (path: string, fields: Fields = {}, headers: Record<string, string> = {}) =>
      send(path, {
        method: 'POST',
        body: new URLSearchParams(fields),
        headers: { origin: url, ...headers },
      }),
    /** Posts, and gives the page that it leads to. */
    async submit(path: string, fields: Fields = {}) {
      const answer = await browser.post(path, fields);
      return answer.location ? send(answer.location) : answer;
    },
  };
  return browser;
}

/** Adds a person, and signs them in through the real form. */
export async function signIn(
  { url, db }: { url: string; db: Database },
  name = 'Olive Office',
  role: Role = 'office',
) {
  const email = `${name.replace(/\W/g, '').toLowerCase()}@example.org`;
  const person = new Staff(db).add(email, name, role) as Person;
  const browser = browse(url);
  const { short: code } = await new SignIns(db).codes.print(person);
  const { status } = await browser.post('/office/sign-in', { email, code });
  if (status !== 303) throw new Error(`Signing in gave ${status}`);
  return Object.assign(browser, { person });
}
