/** Keeps the preview's frame up to date. The other end is ../browser/frame.ts, which runs inside it. */
import { useEffect, useImperativeHandle, useRef, useState, type Ref, type RefObject } from 'react';
import type { Preview } from '../model/checks';

/** How the autosave reaches the preview. */
export interface PreviewHandle {
  /** The pictures that the frame holds, or undefined if it is out of sight or not ready. */
  heldPictures(): string[] | undefined;
  /** `wasWanted` tells a page that cannot be rendered from one that was not asked for. */
  show(preview: Preview | undefined, wasWanted: boolean): void;
}

interface PreviewFrame {
  frameRef: RefObject<HTMLIFrameElement | null>;
  /** How often the whole page has been fetched. At 0, there is no frame yet. */
  loads: number;
  /** This is set while a mistake keeps the latest typing from being shown. */
  isLastGood: boolean;
  onLoad(): void;
}

export function usePreviewFrame(
  handle: Ref<PreviewHandle> | undefined,
  isShowing: boolean,
  flush: () => Promise<unknown>,
): PreviewFrame {
  const frameRef = useRef<HTMLIFrameElement>(null);
  const pictures = useRef<string[]>(undefined);
  const [loads, setLoads] = useState(0);
  const [isLoading, setIsLoading] = useState(false);
  // The frame misses changes while it is loading or out of sight, and must then be fetched again.
  const [isBehind, setIsBehind] = useState(true);
  const [isLastGood, setIsLastGood] = useState(false);

  useEffect(() => {
    function notePictures({ source, data }: MessageEvent): void {
      if (source === frameRef.current?.contentWindow && Array.isArray(data))
        pictures.current = data.map(String);
    }
    addEventListener('message', notePictures);
    return () => removeEventListener('message', notePictures);
  }, []);

  useEffect(() => {
    if (!isBehind || !isShowing || isLoading) return;
    let isWanted = true;
    pictures.current = undefined;
    void flush().then(() => {
      if (!isWanted) return;
      setLoads((count) => count + 1);
      setIsLoading(true);
      setIsBehind(false);
      setIsLastGood(false);
    });
    return () => void (isWanted = false);
  }, [isBehind, isShowing, isLoading, flush]);

  useImperativeHandle(
    handle,
    () => ({
      heldPictures: () => (isShowing ? pictures.current : undefined),
      show(preview, wasWanted) {
        if (!wasWanted || !pictures.current) return setIsBehind(true);
        // This is a whole page, so it makes up for any that were missed.
        setIsBehind(false);
        setIsLastGood(!preview);
        if (!preview) return;
        // The frame has no origin to name.
        frameRef.current?.contentWindow?.postMessage(preview, '*');
        pictures.current.push(...Object.keys(preview.pictures));
      },
    }),
    [isShowing],
  );

  return { frameRef, loads, isLastGood, onLoad: () => setIsLoading(false) };
}
