import { escapeHtml } from '@/lib/model/html';
import { RELOADER } from './reload';

export function problemsPage(report: string): string {
  return `<!DOCTYPE html><html lang="en-GB"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Something needs mending</title>
<link rel="icon" href="data:,">
<script async src="${RELOADER}"></script>
<style>
  body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; background: #fdfaf4; color: #12263f; font: 1.125rem/1.5 system-ui, sans-serif }
  pre { padding: 1.25rem; border-left: 6px solid #c98200; background: #fff1cf; font: inherit; white-space: pre-wrap; overflow-wrap: anywhere }
</style>
<main>
  <h1>Something needs mending</h1>
  <p>The number after a file’s name is the line. Mend the file and save it, and your page will come back by itself.</p>
  <pre>${escapeHtml(report)}</pre>
</main>`;
}
