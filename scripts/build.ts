import { runBuildCommand } from '@/server/editor/publishing/builder/build-command';

process.exitCode = await runBuildCommand(process.argv.slice(2));
