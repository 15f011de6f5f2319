import { useCallback, useRef } from 'react';
import { sendUpload, type UploadRequest } from '../browser/upload';

/** Resolves to the upload's path in the content folder. */
export type SendUpload = (request: UploadRequest) => Promise<string>;

interface Uploads {
  upload: SendUpload;
  /** Waits for the uploads that are under way, and says whether they all arrived. */
  uploadsArrive(): Promise<boolean>;
}

export function useUploads(path: string): Uploads {
  const underWay = useRef(new Set<Promise<string>>());
  const upload = useCallback<SendUpload>(
    (request) => {
      const sending = sendUpload(path, request).finally(() => underWay.current.delete(sending));
      underWay.current.add(sending);
      return sending;
    },
    [path],
  );
  async function uploadsArrive(): Promise<boolean> {
    const results = await Promise.allSettled(underWay.current);
    return results.every(({ status }) => status === 'fulfilled');
  }
  return { upload, uploadsArrive };
}
