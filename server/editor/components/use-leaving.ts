/** Sends what was typed before the page is left, by a button or by a link. */
import { useEffect, useState, type RefObject, type SubmitEvent } from 'react';
import type { Editing } from './use-autosave';

/** The button that was pressed. It may be gone from the page by the time that the form is posted. */
interface Pressed {
  name: string;
  value: string;
  formAction: string | null;
}

interface DelayedSubmit {
  /** The form must render this, since it is posted as soon as it has. */
  pressed?: Pressed;
  onSubmit(event: SubmitEvent): Promise<void>;
}

export function useSubmitWhenSaved(
  form: RefObject<HTMLFormElement | null>,
  saveAll: () => Promise<boolean>,
): DelayedSubmit {
  const [pressed, setPressed] = useState<Pressed>();
  useEffect(() => {
    if (pressed) form.current!.submit();
  }, [form, pressed]);

  async function onSubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const button = event.nativeEvent.submitter as HTMLButtonElement | null;
    if (!(await saveAll()) || !button || button.value === 'save') return;
    const { name, value } = button;
    setPressed({ name, value, formAction: button.getAttribute('formaction') });
  }
  return { pressed, onSubmit };
}

/**
 * This listens to the whole document, since the office's menu is outside React. A link is followed
 * even if the save fails, since the device still has the typing.
 */
export function useFollowLinksWhenSaved({ status: { isSaved }, flush }: Editing): void {
  useEffect(() => {
    if (isSaved) return;
    async function follow(event: MouseEvent): Promise<void> {
      const link = (event.target as Element).closest('a');
      if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      await flush();
      location.href = link.href;
    }
    document.addEventListener('click', follow);
    return () => document.removeEventListener('click', follow);
  }, [isSaved, flush]);
}
