import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import {
  editorProps,
  field,
  openEditor,
  PATH,
  standInForBrowser,
} from '../test-support/file-editor';

let server: ReturnType<typeof standInForBrowser>;
beforeEach(() => void (server = standInForBrowser()));
afterEach(() => jest.restoreAllMocks());

const type = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const press = (name) => user.click(screen.getByRole('button', { name }));
const mark = (message, more) => ({
  path: PATH,
  title: 'Open Day',
  line: 1,
  message,
  stops: true,
  ...more,
});
const found = (...marks) => ({ marks, checked: { problems: marks, notes: [], mentions: [] } });
const job = (stage) => ({
  id: '1',
  title: '',
  paths: [],
  stage,
  startedAt: 0,
  liveAt: 0,
  warnings: [],
});

describe('the fields', () => {
  test('only those that changed are sent, with every hidden field', async () => {
    await openEditor(
      editorProps([field('title'), field('fee', 'text', ['5']), field('draft', 'tick', ['yes'])]),
    );
    type('Title', 'Open Evening');
    await user.click(screen.getByLabelText('Draft'));
    expect(Object.fromEntries(await server.save())).toEqual({
      ...editorProps().state,
      _seen: expect.any(String),
      _count: '2',
      title: 'Open Evening',
      draft: '',
    });
    expect(screen.getByText('Kept, not published.')).toBeVisible();
    expect(screen.getByRole('link', { name: 'See changes' })).toBeVisible();
  });

  test('choosing from the last list adds another, and a value that is not listed is kept', async () => {
    await openEditor(editorProps([field('goals', 'choices', ['odd'], ['work', 'study'])]));
    expect(screen.getByLabelText('Goals')).toHaveDisplayValue('Odd');
    await user.selectOptions(screen.getByLabelText('Goals, 2'), 'study');
    expect(screen.getByLabelText('Goals, 3')).toHaveDisplayValue('Add another');
    await user.selectOptions(screen.getByLabelText('Goals'), 'Take this one out');
    expect((await server.save()).getAll('goals')).toEqual(['', 'study', '']);
  });

  test('a picked day is written in words', async () => {
    await openEditor(editorProps([field('starts', 'date or words', ['Spring'])]));
    type('Or pick a day', '2099-01-05');
    expect(screen.getByLabelText('Starts')).toHaveValue('5 January 2099');
    expect((await server.save()).get('starts')).toBe('5 January 2099');
  });

  test('a box keeps the focus as its words grow long, and Enter adds no line', async () => {
    await openEditor(editorProps([field('title'), field('summary', 'sentences')]));
    await user.type(screen.getByLabelText('Title'), 'x'.repeat(40));
    expect(screen.getByLabelText('Title')).toHaveFocus();
    await user.type(screen.getByLabelText('Summary'), 'One{Enter} line');
    expect((await server.save()).get('summary')).toBe('One line');
  });

  test('Publish waits for an upload, which is chosen, and another PDF asks about the text', async () => {
    await openEditor(editorProps([field('pdf', 'pdf')]));
    expect(screen.queryByRole('radio')).toBeNull();
    await user.upload(
      screen.getByLabelText('Upload a PDF'),
      new File(['%PDF'], 'a.pdf', { type: 'application/pdf' }),
    );
    expect(screen.getByRole('progressbar', { name: 'Uploading' })).toBeVisible();
    await press('Publish');
    await server.answer('upload', { path: 'documents/a.pdf' });
    expect(server.posted).toEqual([]);
    await server.save();
    expect(screen.getByText('a.pdf is uploaded.')).toBeVisible();
    expect(screen.getByRole('radio', { name: /Remove it/ })).toBeVisible();
    expect(server.posted.map(({ fields }) => fields.get('pdf'))).toEqual(['documents/a.pdf']);
  });

  test('an upload that is refused says why, and stops Publish', async () => {
    await openEditor(editorProps([field('picture', 'picture')]));
    await user.upload(
      screen.getByLabelText('Upload a photo'),
      new File(['x'], 'a.jpg', { type: 'image/jpeg' }),
    );
    await press('Publish');
    await server.answer('upload', { problem: 'It is damaged.' }, 422);
    expect(screen.getByText('It is damaged.')).toHaveClass('error');
    expect(server.posted).toEqual([]);
  });
});

describe('the check', () => {
  test('each mark is read with its control, and the summary leads to it', async () => {
    const view = await openEditor();
    type('Title', '');
    await server.save(
      found(
        mark('It is missing.', { field: ['title', 'Title'] }),
        mark('No such page.', { line: 7 }),
      ),
    );
    expect(screen.getByRole('textbox', { name: 'Title' })).toBeInvalid();
    expect(screen.getByRole('textbox', { name: 'Title' })).toHaveAccessibleDescription(
      'Help. It is missing.',
    );
    expect(view.contentDOM).toHaveAccessibleDescription(/^\s*Line 3 No such page.$/);
    expect(document.getElementById('check-announcer')).toHaveTextContent('2 things to mend');

    await user.click(screen.getByRole('link', { name: 'Line 3' }));
    expect(view.contentDOM).toHaveFocus();
    expect(view.state.doc.lineAt(view.state.selection.main.head).text).toBe('Come in');

    const summary = screen.getByText(/2 things/, { selector: 'summary' });
    await user.click(summary);
    await user.click(screen.getByRole('link', { name: 'Title' }));
    expect(screen.getByRole('textbox', { name: 'Title' })).toHaveFocus();
    expect(summary.parentElement).not.toHaveAttribute('open');
  });

  test('a check is not shown once more has been typed', async () => {
    await openEditor();
    type('Title', '');
    await press('Publish');
    type('Title', 'Mended');
    await server.answer('typed', { version: 'v2', ...found(mark('It is missing.')) });
    expect(screen.queryByText('It is missing.')).toBeNull();
    expect((await server.save()).get('_seen')).toBe('v2');
  });

  test('the reasons why Publish stopped take the focus, and stay open while they are mended', async () => {
    const [one, two] = [mark('One.'), mark('Two.')];
    const check = { ...editorProps().check, ...found(one, two) };
    await openEditor(editorProps(undefined, { check, blocker: { why: 'mistakes' } }));
    await waitFor(() => expect(document.getElementById('check-summary')).toHaveFocus());
    type('Title', 'Mended');
    await server.save(found(two));
    const summary = screen.getByText('1 thing to mend before publishing', { selector: 'summary' });
    expect(summary.parentElement).toHaveAttribute('open');
  });
});

describe('the publish bar', () => {
  test('a button that has gone by the time the typing is saved is still the one posted', async () => {
    const others = [{ path: 'pages/b.md', title: 'B' }];
    const blocker = { why: 'together', others, moneyWarning: { money: [], role: 'editor' } };
    await openEditor(editorProps(undefined, { blocker }));
    type('Title', 'Open Evening');
    await press('Publish them together');
    expect(server.posted).toEqual([]);
    await server.save();
    expect(screen.queryByText('Publish them together')).toBeNull();
    expect(server.posted.map(({ fields }) => Object.fromEntries(fields))).toMatchObject([
      { _do: 'together', _seen: 'v2', _other: 'kept', title: 'Open Evening' },
    ]);
  });

  test('Enter saves and does not publish, and nothing is posted without a signal', async () => {
    await openEditor();
    await user.type(screen.getByLabelText('Title'), 's{Enter}');
    await server.save();
    type('Title', 'Offline');
    await press('Publish');
    await server.loseSignal();
    expect(screen.getByText('Kept on this device only.')).toBeVisible();
    expect(server.posted).toEqual([]);

    fireEvent(window, new Event('online'));
    await server.save();
    expect(screen.queryByText(/could not be saved/)).toBeNull();
  });

  test('a notice about a colleague is shown once, and stays', async () => {
    await openEditor();
    const notice = 'Sam has discarded these changes.';
    for (const [at, more] of [{ notice }, { notice }, {}].entries()) {
      type('Title', `Try ${at}`);
      await server.save(more);
    }
    const shown = screen.getByText(notice);
    expect(shown.parentElement).toHaveAttribute('aria-live', 'polite');
    expect(within(shown).getByRole('link', { name: 'Show it as it is now' })).toBeVisible();
  });

  test('publishing is followed to its end, which typing then clears', async () => {
    const running = { job: job('waiting'), isRunning: true, isChanged: true };
    await openEditor(editorProps(undefined, { progress: running }));
    await server.answer('progress', { problem: 'Restarting' }, 503);
    await server.answer('progress', { ...running, job: job('drawing') });
    expect(screen.getByRole('progressbar', { name: /making the pages/ })).toBeVisible();
    await server.answer('progress', {
      job: job('live'),
      href: '/x/',
      isRunning: false,
      isChanged: false,
    });
    expect(screen.getByRole('link', { name: 'See it on the website' })).toHaveAttribute(
      'href',
      '/x/',
    );
    expect(screen.getByText('No changes.')).toBeVisible();
    type('Title', 'More');
    expect(screen.queryByText(/Live at/)).toBeNull();
    await server.save();
  });
});

describe('the text', () => {
  test('the arrows move along the toolbar, which is one stop for Tab', async () => {
    const view = await openEditor();
    screen.getByRole('button', { name: 'Heading' }).focus();
    await user.keyboard('{ArrowLeft}');
    expect(screen.getByRole('button', { name: 'Undo' })).toHaveFocus();
    await user.keyboard('{ArrowRight}{ArrowRight}{Enter}');
    const stops = within(screen.getByRole('toolbar'))
      .getAllByRole('button')
      .filter(({ tabIndex }) => tabIndex === 0);
    expect(stops).toEqual([screen.getByRole('button', { name: 'Subheading' })]);
    expect(view.contentDOM).toHaveFocus();
    expect((await server.save()).get('body')).toBe('### Welcome\n\nCome in\n');
  });

  test('Link says what is missing, starts afresh each time, and links the chosen words', async () => {
    const view = await openEditor();
    act(() => view.dispatch({ selection: { anchor: 0, head: 7 } }));
    await press('Link');
    await press('Put it in');
    expect(screen.getByRole('dialog')).toHaveTextContent('Choose one of our pages');
    await user.selectOptions(screen.getByLabelText('One of our pages or PDFs'), 'About Us');
    await press('Cancel');
    await press('Link');
    await user.type(screen.getByLabelText('Or another website'), 'www.gov.uk{Enter}');
    expect(screen.queryByRole('dialog')).toBeNull();
    expect((await server.save()).get('body')).toBe('[Welcome](https://www.gov.uk)\n\nCome in\n');
    expect(server.posted).toEqual([]);
  });

  test('a picture that arrives after its dialog has closed is offered the next time', async () => {
    await openEditor();
    await press('Picture');
    await user.upload(
      screen.getByLabelText('Upload a photo'),
      new File(['x'], 'a.jpg', { type: 'image/jpeg' }),
    );
    await press('Cancel');
    await server.answer('upload', { path: 'pictures/a.jpg' });
    await press('Picture');
    await user.selectOptions(screen.getByLabelText('Or one that we have'), 'pictures/a.jpg');
    await user.type(screen.getByLabelText('What it shows'), 'A door{Enter}');
    expect((await server.save()).get('body')).toBe(
      'Welcome\n\n![A door](pictures/a.jpg)\n\nCome in\n',
    );
  });

  test.each([
    ['a picture from a page', { 'text/html': '<p><img src="a.png"></p><p><img src="b.png"></p>' }],
    ['a screenshot', { Files: '' }],
  ])('pasting %s gives a caution, and deletes nothing', async (_what, forms) => {
    const view = await openEditor();
    act(() => view.dispatch({ selection: { anchor: 0, head: 7 } }));
    const clipboardData = { types: Object.keys(forms), getData: (kind) => forms[kind] ?? '' };
    fireEvent.paste(view.contentDOM, { clipboardData });
    expect(screen.getByText('Nothing was pasted.').closest('.notice-warning')).toHaveTextContent(
      /picture/i,
    );
    expect(view.state.doc.toString()).toBe('Welcome\n\nCome in\n');
    await press('Close');
    expect(screen.queryByText('Nothing was pasted.')).toBeNull();
  });
});

test('after a crash, what was typed is shown and is still saved', async () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  await openEditor();
  type('Title', 'Open Evening');
  await press('Publish');
  type('Title', 'Open Evening, with tea');
  // React cannot render an object as words.
  await server.answer('typed', { version: 'v2', notice: {} });
  expect(screen.getByRole('alert')).toHaveTextContent(/stopped working.*not been saved yet/);
  expect(screen.getByLabelText('Title')).toHaveValue('Open Evening, with tea');
  expect((await server.save()).get('title')).toBe('Open Evening, with tea');
  expect(screen.getByRole('alert')).toHaveTextContent('What you typed is kept');
  expect(screen.getByRole('button', { name: 'Reload the page' })).toBeVisible();
});
