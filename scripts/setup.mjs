/** Installs what is missing. Plain JavaScript, because it runs before anything is installed. */
import { spawnSync } from 'node:child_process';

const OLD_DRIVER = 'better-sqlite3-node20';

function npm(command, env) {
  const options = { shell: true, stdio: 'inherit', env: { ...env, ...process.env } };
  return spawnSync(`npm ${command}`, options).status === 0;
}

function oldDriverWorks() {
  return spawnSync(process.execPath, ['-e', `require('${OLD_DRIVER}')(':memory:')`]).status === 0;
}

// The only install script that matters is the old driver's, and only a Node before 22.14 needs that.
if (!npm('install --include=dev --ignore-scripts --no-save --no-audit --no-fund')) process.exit(1);

if (Number(process.versions.napi) < 10 && !oldDriverWorks()) {
  console.log('Setting up SQLite for this Node. If it has to be compiled, that takes a minute.');
  // Optimising takes three times as long, and the receiver waits on the disk, not on SQLite.
  npm(`rebuild ${OLD_DRIVER}`, { CFLAGS: '-O0', CXXFLAGS: '-O0', JOBS: 'max' });
  if (!oldDriverWorks()) {
    console.error(
      'SQLite could not be set up. Use Node 22.14 or later, or install a C++ compiler.',
    );
    process.exit(1);
  }
}
