import { listed, quote, suggest } from '@/lib/content/problems';
import { contentDirectory } from '@/lib/settings/environment';
import { check, type Output, type Status } from './check';
import { launch } from './launch';
import { createFile, STARTER_KINDS } from './new';
import { show } from './show';

const USAGE = `Usage: npm run content -- COMMAND

  check            Find every mistake in the content (--github marks them on GitHub too)
  show FILE        Print how one file was read, as JSON
  new KIND TITLE   Start a ${listed(STARTER_KINDS)}
  launch           List what the charity must still supply or confirm (--all: every line)

The guide is docs/content-files.md.`;

const COMMANDS = ['check', 'show', 'new', 'launch'];

function start([command = '', ...rest]: string[], output: Output): Promise<Status> | undefined {
  const folder = contentDirectory();
  const words = rest.join(' ');
  if (command === 'check' && ['', '--github'].includes(words)) {
    return check(folder, { annotate: words !== '' }, output);
  }
  if (command === 'show' && words) return show(folder, words, output);
  if (command === 'new' && rest.length > 1) {
    return createFile(folder, rest[0]!, rest.slice(1).join(' '), output);
  }
  if (command !== 'launch' || !['', '--all'].includes(words)) return undefined;
  return launch(folder, { all: words !== '' }, output);
}

export async function run(args: string[], output: Output): Promise<Status> {
  const [command = ''] = args;
  if (command === 'help' || args.includes('--help')) {
    output.out(USAGE);
    return 0;
  }
  try {
    const status = await start(args, output);
    if (status !== undefined) return status;
  } catch (error) {
    output.error(`The command could not finish: ${(error as Error).message}`);
    return 1;
  }
  if (command && !COMMANDS.includes(command)) {
    output.error(`There is no command ${quote(command)}. ${suggest(command, COMMANDS, '')}\n`);
  }
  output.error(USAGE);
  return 2;
}
