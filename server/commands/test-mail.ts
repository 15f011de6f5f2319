/** `submissions test-mail`. */
import { composeTestMail } from '../mail/messages';
import { sendMail } from '../mail/smtp';
import type { Settings } from '../settings';
import { readManifest } from '../site/snapshot';
import { CommandError } from '../support/reporting';
import { readEmail, type Lines } from './invocation';

/** This needs no database, so that it works before the server has ever run. */
export async function testMail(settings: Settings & { outDir: string }, typed?: string): Lines {
  if (!settings.smtpUrl)
    throw new CommandError('SMTP_URL is not set. See "Set up mail" in docs/running.md.');
  const site = await readManifest(settings.outDir).catch(() => {
    throw new CommandError(
      `There is no built site in ${settings.outDir}. Run "npm run build" first.`,
    );
  });
  const message = composeTestMail(settings, site, typed && readEmail(typed));
  const route = `from ${message.from.address} to ${message.to.address}, through ${new URL(settings.smtpUrl).host}`;
  const failure = await sendMail(settings.smtpUrl, message);
  if (failure) throw new CommandError(`The test was not sent ${route}.\n${failure.reason}.`);
  return [
    `The test was sent ${route}.`,
    'Check that it arrives, and look in the junk folder too. If you changed .env, restart the server.',
  ];
}
