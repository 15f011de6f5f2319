import { useState, type ChangeEvent, type ReactElement } from 'react';
import { LARGEST_UPLOAD } from '@/lib/model/content-files';
import type { SendUpload } from './use-uploads';

/** Naming the kinds makes an iPhone send a JPEG, and not its own HEIC. */
const ACCEPT = { picture: 'image/jpeg,image/png,image/webp,image/svg+xml', pdf: 'application/pdf' };

interface Props {
  id: string;
  wanted: 'picture' | 'pdf';
  upload: SendUpload;
  /** `path` is where the upload is in the content folder. */
  onUploaded(path: string): void;
}

interface UploadStatus {
  words: string;
  /** From 0 to 1, while a file is being sent. */
  sent?: number;
  hasFailed?: boolean;
}

/** A button that chooses a file and sends it, with its progress. */
export function Upload({ id, wanted, upload, onUploaded }: Props): ReactElement {
  const [status, setStatus] = useState<UploadStatus>({
    words: `Up to ${LARGEST_UPLOAD / 2 ** 20} MB.`,
  });

  async function send({ target: input }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const onProgress = (sent: number): void =>
      setStatus({ words: `Uploading ${file.name}…`, sent });
    try {
      onUploaded(await upload({ file, wanted, onProgress }));
      setStatus({ words: `${file.name} is uploaded.` });
    } catch (error) {
      setStatus({ words: (error as Error).message, hasFailed: true });
    } finally {
      // Choosing the same file again would otherwise not count as a change.
      input.value = '';
    }
  }

  return (
    <div className="upload needs-script">
      <input
        type="file"
        id={id}
        accept={ACCEPT[wanted]}
        className="visually-hidden"
        aria-describedby={`${id}-state`}
        onChange={send}
      />
      <label htmlFor={id} className="button button-quiet">
        {wanted === 'pdf' ? 'Upload a PDF' : 'Upload a photo'}
      </label>
      {status.sent !== undefined && <progress aria-label="Uploading" value={status.sent} />}
      <p id={`${id}-state`} role="status" className={status.hasFailed ? 'error' : 'quiet'}>
        {status.words}
      </p>
    </div>
  );
}
