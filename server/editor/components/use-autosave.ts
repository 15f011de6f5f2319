/** Keeps the form's values and the screen's status in React, and has `Autosave` send each change. */
import { useCallback, useEffect, useReducer, useState, type Dispatch, type RefObject } from 'react';
import { Autosave, type OpenedScreen } from '../browser/autosave';
import type { FieldValues } from '../model/file-form';
import { nextStatus, type ScreenEvent, type ScreenStatus } from './screen-status';
import type { PreviewHandle } from './use-preview-frame';

/** Its functions stay the same between renders, so a keystroke renders no field but its own. */
export interface Editing {
  values: FieldValues;
  status: ScreenStatus;
  change(name: string, values: string[]): void;
  /** Resolves to true once the server has all that has been typed. */
  flush(): Promise<boolean>;
  dispatch: Dispatch<ScreenEvent>;
}

type Opened = OpenedScreen & Pick<ScreenStatus, 'check' | 'blocker' | 'progress'>;

function createAutosave(
  opened: OpenedScreen,
  preview: RefObject<PreviewHandle | null>,
  dispatch: Dispatch<ScreenEvent>,
): Autosave {
  const autosave: Autosave = new Autosave(opened, {
    heldPictures: () => preview.current?.heldPictures(),
    saved(saved, { isLatest, wantedPreview }) {
      preview.current?.show(saved.preview, wantedPreview);
      dispatch({ type: 'saved', saved, isLatest, state: autosave.state });
    },
    failed: (failure) => dispatch({ type: 'failed', failure }),
  });
  return autosave;
}

export function useAutosave(
  opened: Opened,
  typedEarly: FieldValues,
  preview: RefObject<PreviewHandle | null>,
): Editing {
  const { state, check, blocker, progress } = opened;
  const [values, setValues] = useState({ ...opened.values, ...typedEarly });
  const [status, dispatch] = useReducer(nextStatus, {
    state,
    check,
    blocker,
    progress,
    isSaved: true,
    notices: [],
  });
  const [autosave] = useState(() => createAutosave(opened, preview, dispatch));

  useEffect(() => autosave.watchPage(), [autosave]);

  useEffect(() => {
    autosave.sendUnsaved().then(
      async (isOutOfDate) => {
        if (isOutOfDate && (await autosave.flush())) location.reload();
      },
      (failure: Error) => dispatch({ type: 'failed', failure }),
    );
    if (Object.keys(typedEarly).length === 0) return;
    autosave.typed(typedEarly);
    dispatch({ type: 'typed' });
  }, [autosave, typedEarly]);

  const change = useCallback(
    (name: string, changed: string[]) => {
      autosave.typed({ [name]: changed });
      setValues((before) => ({ ...before, [name]: changed }));
      dispatch({ type: 'typed' });
    },
    [autosave],
  );
  const flush = useCallback(() => autosave.flush(), [autosave]);
  return { values, status, change, flush, dispatch };
}
