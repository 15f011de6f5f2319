/** The script of a file's screen. It joins the form to the text box, the check, the preview and Publish. */
import { WHOLE_FILE } from '../model/file-form';
import type { AutosaveResponse } from '../model/responses';
import type { ScreenData } from '../screens/FileScreen';
import { Autosave } from './autosave';
import { enableControls } from './controls';
import { byId, showMarks } from './dom';
import { PreviewPane } from './preview-pane';
import { followPublishing, showSaved, showSummary, showTyping, showUnsent } from './publish-bar';
import { TextBox } from './text-box';
import { enableToolbar } from './tools';
import { enableUploads } from './upload';

document.documentElement.dataset.scripted = '';
const data = JSON.parse(
  document.querySelector<HTMLElement>('[data-screen]')!.dataset.screen!,
) as ScreenData;
const form = byId<HTMLFormElement>('file-form');
const plainText = byId<HTMLTextAreaElement>('file-text');
let { firstLine } = data;

const autosave: Autosave = new Autosave(form, data, {
  heldPictures: () => preview.heldPictures,
  saved(saved, { isLatest, wantedPreview }) {
    preview.show(saved.preview, wantedPreview);
    // The lines of an earlier check may have moved.
    if (!isLatest) return;
    showSaved(saved.isChanged);
    showCheck(saved);
    showSummary(saved.summaryHtml);
  },
  failed: showUnsent,
});
const preview = new PreviewPane(() => autosave.flush());
const textBox = new TextBox(plainText, document.currentScript!.nonce!, data.headings);
const uploadsArrive = enableUploads(data.path);
enableToolbar(textBox.view);
enableControls(form);

function showCheck({
  marks,
  firstLine: first,
}: Pick<AutosaveResponse, 'marks' | 'firstLine'>): void {
  firstLine = plainText.name === WHOLE_FILE ? 1 : first;
  for (const box of form.querySelectorAll('.field .marks')) {
    const name = box.id.replace(/-marks$/, '');
    const own = marks.filter(({ field }) => field?.[0] === name);
    showMarks(name, own);
    if (own.some(({ stops }) => stops)) byId(name).setAttribute('aria-invalid', 'true');
    else byId(name).removeAttribute('aria-invalid');
  }
  const rest = marks.filter(({ field }) => !field || plainText.name === WHOLE_FILE);
  const isOnLine = ({ line }: { line: number }): boolean => line >= Math.max(2, firstLine);
  showMarks(
    'file-text',
    rest.filter((mark) => !isOnLine(mark)),
  );
  textBox.showMarks(
    rest.filter(isOnLine).map((mark) => ({ ...mark, line: mark.line - firstLine + 1 })),
  );
}

/** A field, a part of the form, or a line of the file. */
function goTo(hash: string): void {
  const name = decodeURIComponent(hash.slice(1));
  const target = name === 'file-text' ? null : byId(name);
  const line = Number(
    /^line-(\d+)$/.exec(name)?.[1] ??
      plainText.value.split('\n').findIndex((text) => text.startsWith(`${name}:`)) + firstLine,
  );
  preview.setOpen(false);
  if (!target) return textBox.goTo(line - firstLine + 1);
  (target.closest('.field') ?? target).scrollIntoView();
  target.focus({ preventScroll: true });
}

form.addEventListener('input', ({ target }) => {
  if (!(target as Element).matches('[name], [data-fills]')) return;
  showTyping();
  autosave.typed();
});

// Nothing leaves the page until the server has what was typed.
let isLeaving = false;
form.addEventListener('submit', async (event) => {
  if (isLeaving) return void (isLeaving = false);
  event.preventDefault();
  const { value } = event.submitter as HTMLButtonElement;
  if (!(await uploadsArrive()) || !(await autosave.flush()) || value === 'save') return;
  // The button is new, since the summary that held the old one may have been rendered again.
  // The click is delayed, since a form ignores one during its own submit event.
  const pressed = Object.assign(document.createElement('button'), {
    name: '_do',
    value,
    hidden: true,
  });
  setTimeout(() => {
    isLeaving = true;
    form.appendChild(pressed).click();
  });
});

document.addEventListener('click', async (event) => {
  const link = (event.target as Element).closest('a');
  if (link?.getAttribute('href')?.startsWith('#') && form.contains(link)) {
    event.preventDefault();
    link.closest('details')?.removeAttribute('open');
    goTo(link.hash);
  } else if (link && !autosave.isSaved && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    await autosave.flush();
    location.href = link.href;
  }
});

showCheck(data);
if (data.isBeingPublished) void followPublishing(data.path, () => autosave.isSaved);
if (location.hash) goTo(location.hash);
else if (location.search.includes('stopped')) byId('check-summary').focus({ preventScroll: true });
autosave.sendUnsaved().then(async (isOutOfDate) => {
  if (isOutOfDate && (await autosave.flush())) location.reload();
}, showUnsent);
if (autosave.differsFromOpened) autosave.typed();
