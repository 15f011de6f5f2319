import type { ReactElement } from 'react';
import { sendUpload } from '../browser/upload';
import { Upload } from './Upload';

/** Sends a picture to take a shared drawing's place. The page then shows it beside the old one. */
export function DrawingUpload({ path }: { path: string }): ReactElement {
  return (
    <Upload
      id="drawing-file"
      wanted="picture"
      upload={(request) => sendUpload(path, request)}
      onUploaded={() => location.reload()}
    />
  );
}
