/** The questions that Link, Picture and Our details ask. */
import { useState, type ReactElement } from 'react';
import { nameFromPath } from '@/lib/model/content-files';
import { Field } from '@/server/office/shell/parts';
import type { TextBox } from '../browser/text-box';
import type { Inserts } from '../model/file-form';
import { Dialog } from './Dialog';
import { Upload } from './Upload';
import type { SendUpload } from './use-uploads';

export type DialogName = 'link' | 'picture' | 'placeholder';

type Options = Inserts['pages'];

interface DialogProps {
  textBox: TextBox;
  options: Options;
  upload: SendUpload;
  onClose(): void;
}

interface ListProps {
  label: string;
  options: Options;
  value: string;
  onChange(value: string): void;
}

function DropDown({ label, options, value, onChange }: ListProps): ReactElement {
  return (
    <div className="field">
      <label htmlFor="dialog-list">{label}</label>
      <select id="dialog-list" value={value} onChange={({ target }) => onChange(target.value)}>
        <option value="">Choose one</option>
        {options.map(([words, address]) => (
          <option key={address} value={address}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

/** People leave out "https://", which an e-mail address and our own addresses do not need. */
function wholeAddress(typed: string): string {
  return /^(\w+:|[/#])|^[^/]+@/.test(typed) ? typed : `https://${typed}`;
}

function LinkDialog({ textBox, options, upload, onClose }: DialogProps): ReactElement {
  const [page, setPage] = useState('');

  function insert(answerTo: (name: string) => string): string | void {
    const typed = answerTo('link-address');
    if (Boolean(typed) === Boolean(page))
      return 'Choose one of our pages, or else type another website’s address.';
    const [title] = options.find(([, address]) => address === page && page.startsWith('/')) ?? [];
    const words = answerTo('link-words') || title;
    if (!words) return 'Type the words to show.';
    textBox.insertLink(words, page || wholeAddress(typed));
  }

  return (
    <Dialog title="Add a link" onInsert={insert} onClose={onClose}>
      <Field name="link-words" label="Words to show" dir="auto" value={textBox.chosenWords} />
      <DropDown
        label="One of our pages or PDFs"
        options={options}
        value={page}
        onChange={setPage}
      />
      <Upload id="link-page-upload" wanted="pdf" upload={upload} onUploaded={setPage} />
      <Field
        name="link-address"
        label="Or another website"
        hint="Such as www.gov.uk"
        inputMode="url"
        autoCapitalize="none"
      />
    </Dialog>
  );
}

function PictureDialog({ textBox, options, upload, onClose }: DialogProps): ReactElement {
  const [file, setFile] = useState('');

  function insert(answerTo: (name: string) => string): string | void {
    if (!file) return 'Upload a photo and wait for it to finish, or choose one that we have.';
    const description = answerTo('picture-words');
    if (!description) return 'Say what the picture shows.';
    textBox.insertPicture(description, file);
  }

  return (
    <Dialog title="Add a picture" onInsert={insert} onClose={onClose}>
      <Upload id="picture-file-upload" wanted="picture" upload={upload} onUploaded={setFile} />
      <DropDown label="Or one that we have" options={options} value={file} onChange={setFile} />
      <Field
        name="picture-words"
        label="What it shows"
        hint="This is read out to people who cannot see it."
        dir="auto"
      />
    </Dialog>
  );
}

function PlaceholderDialog({
  textBox,
  options,
  onClose,
}: Omit<DialogProps, 'upload'>): ReactElement {
  return (
    <Dialog
      title="Add one of our details"
      onInsert={(answerTo) => textBox.insert(answerTo('placeholder-name'))}
      onClose={onClose}
    >
      <Field
        name="placeholder-name"
        label="Which one"
        hint="It goes in as a placeholder, such as {{phone}}, so it stays right when the details change."
        options={options.map(([label, value]) => ({ label, value }))}
      />
    </Dialog>
  );
}

interface Props extends Omit<DialogProps, 'options'> {
  open?: DialogName;
  inserts: Inserts;
}

export function ToolDialogs({ open, inserts, upload, ...shared }: Props): ReactElement | null {
  // An upload is still offered after the dialog that it began in has closed.
  const [uploaded, setUploaded] = useState<{ wanted: string; path: string }[]>([]);

  const uploadAndOffer: SendUpload = async (request) => {
    const path = await upload(request);
    setUploaded((before) => [
      { wanted: request.wanted, path },
      ...before.filter((each) => each.path !== path),
    ]);
    return path;
  };

  function withUploads(kind: string, listed: Options): Options {
    const added = uploaded.filter(
      ({ wanted, path }) => wanted === kind && !listed.some(([, address]) => address === path),
    );
    return [...added.map(({ path }): Options[number] => [nameFromPath(path), path]), ...listed];
  }

  switch (open) {
    case 'link': {
      const options = withUploads('pdf', [...inserts.pages, ...inserts.pdfs]);
      return <LinkDialog {...shared} options={options} upload={uploadAndOffer} />;
    }
    case 'picture': {
      const options = withUploads('picture', inserts.pictures);
      return <PictureDialog {...shared} options={options} upload={uploadAndOffer} />;
    }
    case 'placeholder':
      return <PlaceholderDialog {...shared} options={inserts.placeholders} />;
    default:
      return null;
  }
}
