import type { FastifyReply, FastifyRequest } from 'fastify';
import type { SiteManifest } from '@/lib/model/manifest';
import type { Troubles } from './alarms';
import { createApp, listen, type Running } from './app';
import { openEditor, type Editor } from './editor/editor';
import { builderConfig, canBuild } from './editor/publishing/builder-process';
import { copyTrouble } from './editor/publishing/copy-status';
import { NightlyBuild } from './editor/publishing/nightly-build';
import { recover } from './editor/publishing/recover';
import { FormPages } from './forms/form-pages';
import { addPageRoutes } from './forms/page-routes';
import { Receiver } from './forms/receiver';
import { officeMailbox } from './mail/messages';
import { mountOffice } from './office/mount';
import { placeRoutes } from './place/routes';
import { pageOrigins, type Settings } from './settings';
import { LiveSite } from './site/live-site';
import { serveSite } from './site/serve-site';
import { databasePath } from './store/database';
import { Staff } from './store/staff';
import { plural, type Log } from './support/reporting';

/** Serves a built site and receives its forms. */
export async function serve(
  outDir: string,
  settings: Settings,
  log: Log,
): Promise<Running & { editor?: Editor }> {
  const config = builderConfig(settings, outDir);
  await recover(config.paths).catch((error: Error) =>
    log(`A publish that was cut short cannot be finished yet. ${error.message}`),
  );
  const site = await LiveSite.open(outDir, log);
  const serveBuiltPage = (request: FastifyRequest, reply: FastifyReply): void =>
    serveSite(site, request, reply);
  const app = createApp(settings, serveBuiltPage);
  // The receiver first asks once it has started, and by then the editor and the nightly build exist.
  const troubles = (): Troubles => ({
    'build-failed': nightly.fault,
    'copy-failed': editor ? editor.publisher.copyTrouble() : copyTrouble(config),
    'left-behind': editor?.leftBehindAlarm.trouble,
  });
  app.addHook('onClose', async () => site.close());

  const pages = new FormPages(site, settings, log);
  const receiver = await Receiver.addTo(app, { site, pages, settings, log, troubles }).catch(
    (error) => {
      site.close();
      throw error;
    },
  );
  const editor = openEditor(settings, site, log);
  const nightly = new NightlyBuild(config, () => site.snapshot.manifest.builtOn, log, editor);
  // A job that goes live has done all that a failed nightly build was to do.
  if (editor) editor.publisher.onLive = () => (nightly.fault = undefined);
  app.addHook('onClose', async () => {
    nightly.stop();
    await editor?.close();
  });
  const countWaitingForOffice = (): number => editor?.waitingForOffice().length ?? 0;
  mountOffice(
    app,
    { receiver, site, settings, log, canEditWebsite: Boolean(editor), countWaitingForOffice },
    () => import('./editor/routes').then(({ editorRoutes }) => editorRoutes(editor)),
  );
  await app.register(placeRoutes, { receiver, site, pages, settings, log });
  addPageRoutes(app, pages, serveBuiltPage);
  app.get('/*', serveBuiltPage);

  const running = await listen(app, settings.host, settings.port);
  for (const note of startUpNotes(settings, site.snapshot.manifest)) log(note);
  log(
    new Staff(receiver.store.db).all().length > 0
      ? `The office is at ${running.url}/office/`
      : 'Nobody can sign in to /office/ yet. Add the first person with ' +
          '"npm run staff -- add EMAIL NAME" (or "charity-site staff add EMAIL NAME").',
  );
  // These wait until the port is ours, since a start that fails should change nothing.
  await receiver.start();
  await editor?.start();
  if (settings.nightlyBuild && canBuild()) nightly.start();
  return { ...running, editor };
}

/** Lists what whoever starts the server should know, since each would otherwise go wrong in silence. */
function startUpNotes(settings: Settings, site: SiteManifest): string[] {
  const notes = [`Forms are stored in ${databasePath(settings.dataDir)}`];
  if (settings.smtpUrl) notes.push(`Each is mailed to ${officeMailbox(settings, site).address}`);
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
