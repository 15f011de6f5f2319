#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { environment } from '@/lib/settings/environment';
import { readSettings, type Settings } from './settings';
import { CommandError } from './support/reporting';

const USAGE = `Usage: charity-site COMMAND

  serve          Serve the built site and receive its forms
  submissions    Read, export, erase and back up what people have sent
  staff          Say who may sign in to the office`;

/** An installed release brings its own site, beside the folder that holds this file. */
function siteFolder(settings: Settings): string {
  if (settings.outDir) return resolve(settings.outDir);
  return existsSync('out') ? resolve('out') : fileURLToPath(new URL('../out', import.meta.url));
}

async function runServer(settings: Settings): Promise<void> {
  // React chooses its build as it loads.
  Object.assign(process.env, { NODE_ENV: 'production' });
  const { serve } = await import('./serve');
  const server = await serve(siteFolder(settings), settings, console.log);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void server.close());
  console.log(`The site is at ${server.url}`);
}

async function main([command, ...args]: string[]): Promise<void> {
  if (command === 'serve') {
    if (args.length > 0)
      throw new CommandError('"serve" takes its settings, such as PORT, from .env.');
    await runServer(readSettings(environment()));
  } else if (command === 'submissions') {
    const { askAtTerminal, runSubmissions } = await import('./commands/submissions');
    const settings = readSettings(environment());
    await runSubmissions(args, { ...settings, outDir: siteFolder(settings) }, askAtTerminal());
  } else if (command === 'staff') {
    const { runStaff } = await import('./commands/staff');
    await runStaff(args, readSettings(environment()));
  } else if (command === '--help' || command === 'help') {
    console.log(USAGE);
  } else {
    throw new CommandError(command ? `There is no command "${command}".\n\n${USAGE}` : USAGE);
  }
}

// Neither a log on a full disk nor a closed pipe may stop the server.
process.stdout.on('error', () => {});

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof CommandError ? error.message : error);
  process.exitCode = 1;
}
