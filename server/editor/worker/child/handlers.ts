/** Handles the requests that ../client.ts sends. */
import { build, stop } from 'esbuild';
import { fingerprint } from '@/lib/assets/cache';
import { describeError } from '@/lib/content/failures';
import { Mistake } from '@/lib/content/problems';
import type { WorkerApi, WorkerRequest, WorkerResponse } from '../requests';
import { checkTogether, deletion, needs } from './checks';
import { leftForConsent, withoutOldConsent } from './consent';
import { differences } from './differences';
import { takeLog } from './failures';
import { fieldProblems } from './field-problems';
import { fileRows } from './file-rows';
import { defaultText, edit, form } from './forms';
import { mentionsToUpdate, updateMentions } from './mentions';
import { moneyChanges } from './money';
import { create, firstFields } from './new-file';
import { overview } from './overview';
import { pictures, thumbnail } from './pictures';
import { framePage, pdfSizes } from './preview';
import { leftBehind } from './publishable';
import { safeCheck } from './safe-check';
import { cleanUpload } from './uploads';

async function browserScript(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`server/editor/${entry}`],
    bundle: true,
    minify: true,
    // This chooses React's production build.
    define: { 'process.env.NODE_ENV': '"production"' },
    target: 'es2020',
    write: false,
  });
  return outputFiles[0]!.text.trim();
}

/** `styles` are the site's own, for the preview. */
export async function createHandler(
  styles: string,
): Promise<(request: WorkerRequest) => Promise<WorkerResponse>> {
  const [frameScript, fileScript, drawingScript, leavingScript] = await Promise.all([
    browserScript('browser/frame.ts'),
    browserScript('hydrate.tsx'),
    browserScript('replace-drawing.tsx'),
    browserScript('warn-before-leaving.ts'),
  ]);
  // The esbuild process would otherwise stay in memory beside this one.
  await stop();
  const named = (text: string): { name: string; text: string } => ({
    name: `${fingerprint(text)}.js`,
    text,
  });
  const scripts = {
    file: named(fileScript),
    drawing: named(drawingScript),
    leaving: named(leavingScript),
  };
  const handlers: WorkerApi = {
    overview,
    fileRows,
    differences,
    checkTogether,
    pictures,
    thumbnail,
    defaultText,
    form,
    edit,
    firstFields,
    create,
    fieldProblems,
    check: safeCheck,
    needs,
    moneyChanges,
    leftForConsent,
    withoutOldConsent,
    leftBehind,
    deletion,
    mentionsToUpdate,
    updateMentions,
    cleanUpload,
    async previewPage(pending) {
      pdfSizes.clear();
      return framePage((await safeCheck(pending, [])).preview, styles, frameScript);
    },
    scriptName: async (screen) => scripts[screen].name,
    script: async (name) => Object.values(scripts).find((each) => each.name === name)?.text,
  };
  async function answer({ name, args }: WorkerRequest): Promise<Omit<WorkerResponse, 'id'>> {
    try {
      return { result: await (handlers[name] as (...args: unknown[]) => unknown)(...args) };
    } catch (error) {
      return error instanceof Mistake
        ? { mistake: error.message }
        : { fault: describeError(error) };
    }
  }
  return async (request) => ({ id: request.id, ...(await answer(request)), log: takeLog() });
}
