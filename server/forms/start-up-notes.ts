import type { SiteManifest } from '@/lib/forms/settings';
import { officeMailbox } from '../mail/messages';
import { plural } from '../support/plural';
import { pageOrigins, type Settings } from '../settings';
import { databasePath } from '../store/database';

/** What whoever starts the server should know, since each would otherwise go wrong in silence. */
export function startUpNotes(settings: Settings, site: SiteManifest): string[] {
  const notes = [
    `Forms are stored in ${databasePath(settings.dataDir)}`,
    settings.smtpUrl
      ? `Each is mailed to ${officeMailbox(settings, site).address}`
      : 'No mail is going out, because SMTP_URL is not set. Read forms with the "submissions" command.',
  ];
  if (site.forms.receiverUrl) {
    notes.push(`The pages may be at ${pageOrigins(settings, site).join(' or ')} (ALLOWED_ORIGINS)`);
  }
  const { retentionDays = site.retentionDays } = settings;
  if (retentionDays !== site.retentionDays) {
    notes.push(
      `Forms are kept for ${plural(retentionDays, 'day')}, but the privacy notice says ` +
        `${site.retentionDays}. Build the site again with the same RETENTION_DAYS.`,
    );
  }
  return notes;
}
