/** Serves the scripts of the few screens that have one. */
import { notFound, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import type { Editor } from '../editor';
import { editorRoute, type EditorRoute } from './shared/route';

const SCRIPTS = '/office/website/script';

export async function scriptHref(
  { worker }: Editor,
  screen: 'file' | 'drawing' | 'leaving',
): Promise<string> {
  return `${SCRIPTS}/${await worker.ask('scriptName', screen)}`;
}

async function script({ params }: OfficeRequest, { worker }: Editor): Promise<OfficeResponse> {
  const body = await worker.ask('script', params.name!);
  if (!body) throw notFound();
  const headers = { 'cache-control': 'private, max-age=31536000, immutable' };
  return { kind: 'data', type: 'text/javascript', body, headers };
}

export const scriptRoutes: EditorRoute[] = [editorRoute('GET', `${SCRIPTS}/:name`, script)];
