/** `submissions backup` and `nightly-backup`. */
import { join, resolve } from 'node:path';
import { backUpWebsite, deleteOldWebsites } from '../editor/backup';
import { backUp, deleteOldBackups } from '../store/backup';
import { whenFree } from '../store/database';
import { purgeDoubt } from '../store/retention';
import { CommandError } from '../support/reporting';
import type { Invocation, Lines } from './invocation';
import { writeNewFile } from './new-file';

export async function backup({ store, args: [name = ''] }: Invocation): Lines {
  const path = await writeNewFile(name, (file) => backUp(store, file));
  // The copy is good even if the database's own disk is too full to note it.
  await whenFree(() => store.facts.set('backed-up-at', Date.now())).catch(() => {});
  return [`Backed up to ${path}`];
}

export async function nightlyBackup({ store, settings, args: [folder = ''] }: Invocation): Lines {
  const stamp = new Date().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  const path = await writeNewFile(join(folder, `submissions-${stamp}.db`), (file) =>
    backUp(store, file),
  );
  const lines = [`Backed up to ${path}`];
  const tellSpared = (names: string[], what: string): void =>
    void lines.push(
      ...names.map((name) => `Kept ${name}: it may hold ${what}, or the clock is in doubt.`),
    );
  tellSpared(await deleteOldBackups(store, folder, path), 'forms that the database does not');

  const website = await backUpWebsite(settings, resolve(folder), stamp).catch((error: Error) => {
    throw new CommandError([...lines, error.message].join('\n'));
  });
  if (website) {
    lines.push(`Backed up the website to ${website}`);
    const spared = await deleteOldWebsites(website, Boolean(purgeDoubt(store)));
    tellSpared(spared, 'changes that the history does not');
  }
  await whenFree(() => store.facts.set('backed-up-at', Date.now()));
  return lines;
}
