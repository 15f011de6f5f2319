import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Person } from '@/lib/model/staff';
import type { AlarmName } from '@/server/alarms';
import { COPY_AGAIN_HREF, WAITING_HREF, WEBSITE_HREF } from './hrefs';
import { Button, PostForm, WithReferences } from './parts';

type MenuItem = readonly [href: string, label: string];

const WEBSITE = [WEBSITE_HREF, 'Website'] as const;
const MENU = [
  ['/office/', 'To do'],
  ['/office/forms', 'All forms'],
  ['/office/classes', 'Classes'],
  ['/office/payments', 'Payments'],
  ['/office/report', 'Report'],
  WEBSITE,
  ['/office/staff', 'Staff'],
] as const;

/** On a phone these go under "More", so that the menu is one row. */
const LESS_USED: string[] = ['/office/payments', '/office/report', '/office/staff'];

/** What staff can do for themselves about an alarm. */
const ALARM_ACTIONS: Partial<Record<AlarmName, ReactElement>> = {
  'copy-failed': (
    <PostForm action={COPY_AGAIN_HREF}>
      <Button>Try again</Button>
    </PostForm>
  ),
  'left-behind': (
    <p>
      <a href={`${WAITING_HREF}#by-hand`}>See the mistake</a>
    </p>
  ),
};

interface ShownAlarm {
  name: AlarmName;
  /** What it means for the staff. */
  words: string;
  problem: string;
  remedy: string;
}

interface Props {
  title: string;
  charity: string;
  path: string;
  styles: string;
  script?: { src: string; nonce: string };
  person?: Person;
  alarms: ShownAlarm[];
  done?: string;
  demonstration?: boolean;
  children: ReactNode;
}

function Menu({ path, person }: { path: string; person: Person }): ReactElement {
  const [, section = ''] = /^\/office\/([^/]*)/.exec(path) ?? [];
  const here = `/office/${section === 'people' ? 'forms' : section}`;
  const isHere = (href: string): boolean => [here, `${here}/`].includes(href);
  const items: readonly MenuItem[] = person.role === 'office' ? MENU : [WEBSITE];
  const more = items.filter(([href]) => LESS_USED.includes(href));
  const link = ([href, label]: MenuItem): ReactElement => (
    <a key={href} href={href} aria-current={isHere(href) || undefined}>
      {label}
    </a>
  );
  return (
    <nav aria-label="Office" className="menu screen-only">
      <ul className="plain-list office-width">
        {items.map((item) => (
          <li key={item[0]} className={more.includes(item) ? 'menu-wide' : undefined}>
            {link(item)}
          </li>
        ))}
        {more.length > 0 && (
          <li className="menu-more">
            <details>
              <summary data-current={LESS_USED.some(isHere) || undefined}>More</summary>
              <div>{more.map(link)}</div>
            </details>
          </li>
        )}
      </ul>
    </nav>
  );
}

function Alarms({ alarms }: { alarms: ShownAlarm[] }): ReactElement {
  return (
    <section aria-label="Trouble with the website" className="notice notice-warning screen-only">
      {alarms.map(({ name, words }) => (
        <Fragment key={name}>
          <p>{words}</p>
          {ALARM_ACTIONS[name]}
        </Fragment>
      ))}
      <details>
        <summary>What to tell whoever looks after the website</summary>
        {alarms.map(({ problem, remedy }) => (
          <p key={problem}>
            {problem} {remedy}
          </p>
        ))}
      </details>
    </section>
  );
}

/** The whole document around each of the office's screens. */
export function OfficePage(props: Props): ReactElement {
  const { title, charity, path, styles, person, alarms, done, demonstration, children } = props;
  return (
    <html lang="en-GB">
      {/* eslint-disable-next-line @next/next/no-head-element -- Next does not render this page. */}
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex, nofollow" />
        <title>{`${title} – Office`}</title>
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <style dangerouslySetInnerHTML={{ __html: styles }} />
        {props.script && <script defer {...props.script} />}
      </head>
      <body>
        <header>
          <a href="#main" className="skip screen-only">
            Skip to the page
          </a>
          {demonstration && (
            <p className="demonstration">
              <strong>Demonstration.</strong> Examples only. No email is sent.
            </p>
          )}
          <div className="masthead">
            <div className="office-width">
              <p>
                <strong>Office</strong> <span>{charity}</span>
              </p>
              {person && (
                <form method="post" action="/office/sign-out" className="screen-only">
                  <span>{person.name}</span>
                  <button>Sign out</button>
                </form>
              )}
            </div>
          </div>
          {person && <Menu path={path} person={person} />}
        </header>
        <main id="main" className="office-width flow">
          {alarms.length > 0 && <Alarms alarms={alarms} />}
          {done && (
            <p role="status" className="notice notice-good screen-only">
              <WithReferences>{done}</WithReferences>
            </p>
          )}
          {children}
        </main>
      </body>
    </html>
  );
}
