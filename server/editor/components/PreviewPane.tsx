/** The preview beside the form, or in its place on a narrow screen. */
import {
  memo,
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactElement,
  type Ref,
  type RefObject,
} from 'react';
import { editHref } from '../model/hrefs';
import { usePreviewFrame, type PreviewHandle } from './use-preview-frame';

const DEVICES = [
  { label: 'Phone', width: 360 },
  { label: 'Desktop', width: 1280 },
] as const;

interface Size {
  width: number;
  height: number;
}

/** Its width is 0 while the element is out of sight. */
function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry!.contentRect));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** The page is laid out at the device's width, then shrunk to fit the room. */
function fitted(width: number, room: Size): CSSProperties {
  const scale = Math.min(1, room.width / width) || 1;
  return {
    width,
    height: room.height / scale,
    left: (room.width - width * scale) / 2,
    transform: `scale(${scale})`,
  };
}

interface Props {
  ref?: Ref<PreviewHandle>;
  path: string;
  /** Resolves once the server has all that has been typed. */
  flush(): Promise<unknown>;
}

export const PreviewPane = memo(function PreviewPane({ ref, path, flush }: Props): ReactElement {
  const [deviceWidth, setDeviceWidth] = useState<number>(DEVICES[0].width);
  const previewWindow = useRef<HTMLDivElement>(null);
  const room = useSize(previewWindow);
  const { frameRef, loads, isLastGood, onLoad } = usePreviewFrame(ref, room.width > 0, flush);
  return (
    <section id="preview-pane" aria-label="Preview" className="preview needs-script">
      <div className="row">
        <h2>Preview</h2>
        {DEVICES.map(({ label, width }) => (
          <button
            key={label}
            type="button"
            aria-pressed={width === deviceWidth}
            onClick={() => setDeviceWidth(width)}
          >
            {label}
          </button>
        ))}
      </div>
      {isLastGood && <p className="caution">This is the last version that could be shown.</p>}
      <div ref={previewWindow} className="preview-window">
        {/* Each load has a new frame, so that the Back button does not step through previews. */}
        {loads > 0 && (
          <iframe
            key={loads}
            ref={frameRef}
            title="The page as visitors will see it"
            sandbox="allow-scripts"
            src={editHref(path, 'preview')}
            style={fitted(deviceWidth, room)}
            onLoad={onLoad}
          />
        )}
      </div>
    </section>
  );
});
