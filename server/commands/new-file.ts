import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDamage } from '../store/database';
import { CommandError, errorCode } from '../support/reporting';

/** This never replaces a file, since a slip of the keyboard could name the database or the last backup. */
export async function writeNewFile(
  name: string,
  write: (path: string) => unknown,
): Promise<string> {
  const path = resolve(name);
  if (existsSync(path)) throw new CommandError(`${path} already exists. Choose another name.`);
  try {
    await write(path);
    return path;
  } catch (error) {
    if (existsSync(path)) rmSync(path);
    if (isDamage(error) || error instanceof CommandError) throw error;
    throw new CommandError(
      `Cannot write ${path} (${errorCode(error)}). Check that its folder exists and has room.`,
    );
  }
}
