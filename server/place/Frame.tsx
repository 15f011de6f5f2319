/** The document around a learner's own page. It has no script, and no menu to download. */
import type { ReactElement, ReactNode } from 'react';
import { pageHref } from '@/lib/model/fixed-pages';
import type { SiteManifest } from '@/lib/model/manifest';
import { ENGLISH } from '@/lib/model/writing';
import { pageLanguages, type Voice } from './voice';

export interface View {
  site: SiteManifest;
  voice: Voice;
  /** Where the public pages are, if that is another host. Otherwise ''. */
  origin: string;
}

export function Phone({ site: { forms } }: Pick<View, 'site'>): ReactElement {
  return (
    <a href={forms.contact.phoneHref} dir="ltr">
      {forms.contact.phone}
    </a>
  );
}

function Languages({ site, voice }: View): ReactElement | null {
  const others = pageLanguages(site);
  if (others.length === 0) return null;
  return (
    <ul className="plain-list place-languages screen-only">
      {[{ code: ENGLISH, own_name: 'English' }, ...others].map(({ code, own_name }) => (
        <li key={code}>
          <a
            href={`?lang=${code}`}
            lang={code}
            translate="no"
            aria-current={code === (voice.translation?.code ?? ENGLISH) || undefined}
          >
            {own_name}
          </a>
        </li>
      ))}
    </ul>
  );
}

function Brand({ site: { forms, wideLogo }, origin }: View): ReactElement {
  return (
    <a
      className={wideLogo ? 'place-brand place-wide-logo' : 'place-brand'}
      href={origin + pageHref('home')}
      lang={ENGLISH}
    >
      {wideLogo ? (
        <img
          src={wideLogo.src}
          srcSet={wideLogo.srcSet}
          sizes="16rem"
          alt=""
          width={wideLogo.width}
          height={wideLogo.height}
        />
      ) : (
        <img src="/icon.svg" alt="" width={44} height={44} />
      )}
      <bdi translate="no" className={wideLogo?.hasName ? 'visually-hidden' : undefined}>
        {forms.contact.name}
      </bdi>
    </a>
  );
}

interface Props extends View {
  styles: string;
  hasError?: boolean;
  children: ReactNode;
}

export function Frame({ styles, hasError, children, ...view }: Props): ReactElement {
  const { site, voice, origin } = view;
  const { translation, title, formWords, notChecked, say } = voice;
  const { name } = site.forms.contact;
  return (
    <html lang={translation?.code ?? ENGLISH} dir={translation?.dir}>
      {/* eslint-disable-next-line @next/next/no-head-element -- Next does not render this page. */}
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex, nofollow" />
        {/* The title has no name, since the browser's history keeps it. */}
        <title>{`${hasError ? `${formWords.error}: ` : ''}${title} – ${name}`}</title>
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <header>
          <div className="place-strip">
            <div className="place-width">
              <p>
                {say('questions')} <Phone site={site} />
              </p>
              <Languages {...view} />
            </div>
          </div>
          <div className="place-width">
            <Brand {...view} />
          </div>
        </header>
        <main>{children}</main>
        <footer className="place-width quiet">
          {notChecked && <p>{notChecked}</p>}
          <a href={origin + pageHref('privacy-notice')}>
            {translation?.words.privacy_link ?? 'How we use your details'}
          </a>
        </footer>
      </body>
    </html>
  );
}
