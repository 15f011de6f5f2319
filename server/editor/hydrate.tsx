/** The script of a file's screen. It hydrates the editor that screens/FileScreen.tsx rendered. */
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { hydrateIsland } from '@/components/islands/hydrate';
import { editedFields } from './browser/edited-fields';
import { CrashNotice } from './components/CrashNotice';
import { FileEditor, type FileEditorProps } from './components/FileEditor';

const container = document.getElementById('file-editor')!;
const editor = (
  <FileEditor
    {...(JSON.parse(container.dataset.props!) as FileEditorProps)}
    typedEarly={editedFields(container.querySelector('form')!)}
    nonce={document.currentScript!.nonce}
  />
);

/** The editor catches a crash in any of its parts. This is for a crash in the editor itself. */
function showCrash(error: unknown): void {
  console.error(error);
  const notice = document.createElement('div');
  container.replaceWith(notice);
  createRoot(notice).render(<CrashNotice />);
}

document.documentElement.dataset.scripted = '';
// It is hydrated at once, so that no keystroke can fall between reading the form and React taking it over.
flushSync(() => hydrateIsland(container, editor, showCrash));
