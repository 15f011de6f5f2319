/** Runs git on one bare repository, ignoring the machine's settings. */
import { devNull } from 'node:os';
import { CommandError, errorCode } from '@/server/support/reporting';
import { Subprocess } from '@/server/support/subprocess';
import { HOUR } from '@/server/support/time';

export class GitMissing extends CommandError {
  constructor() {
    super('The program git is not installed on the server. The website’s history needs it.');
  }
}

/** A stuck git would hold up every later job. Checking a large backup is the slowest use. */
const TIME_LIMIT = HOUR;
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
  const child = new Subprocess('git', [...OPTIONS, ...args], {
    env: env as NodeJS.ProcessEnv,
    timeLimit: TIME_LIMIT,
  });
  child.endInput(input);
  const { succeeded, stdout, errors, startError } = await child.ended;
  if (succeeded) return stdout;
  if (startError) throw errorCode(startError) === 'ENOENT' ? new GitMissing() : startError;
  throw new CommandError(`git ${args[0]} failed in ${repository}: ${errors}`);
}
