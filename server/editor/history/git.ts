/** Runs git on one bare repository, deaf to the machine's settings. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { devNull } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { CommandError, errorCode } from '@/server/support/reporting';

export class GitMissing extends CommandError {
  constructor() {
    super('The program git is not installed on the server. The website’s history needs it.');
  }
}

const OPTIONS = ['--literal-pathspecs', '-c', `core.hooksPath=${devNull}`, '-c', 'core.fsync=all'];

export async function git(repository: string, args: string[], input = ''): Promise<Buffer> {
  // With no HOME and no GIT_ variable of the server's, only the repository's own settings are read.
  const env: Record<string, string | undefined> = {
    PATH: process.env.PATH,
    GIT_DIR: repository,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: devNull,
    GIT_ATTR_NOSYSTEM: '1',
    LC_ALL: 'C',
  };
  const child = spawn('git', [...OPTIONS, ...args], { env: env as NodeJS.ProcessEnv });
  const [output, errors] = [buffer(child.stdout), buffer(child.stderr)];
  // If it stops reading, its own report says why.
  child.stdin.on('error', () => {}).end(input);
  const [status, signal] = await once(child, 'close').catch((error) => {
    throw errorCode(error) === 'ENOENT' ? new GitMissing() : error;
  });
  if (status === 0) return output;
  const report = String(await errors).trim() || signal;
  throw new CommandError(`git ${args[0]} failed in ${repository}: ${report}`);
}
