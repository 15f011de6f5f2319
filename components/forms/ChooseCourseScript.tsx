import type { ReactElement } from 'react';
import { fieldId } from '@/lib/forms/definitions';

// In an address typed by hand, the plus of "A+" arrives as a space.
const SCRIPT = `{
const select = document.getElementById('${fieldId('application', 'coursename')}');
const wanted = (new URLSearchParams(location.search).get('course') || '').replace(/ $/, '+');
if (select && !select.value && [...select.options].some((option) => option.value === wanted)) select.value = wanted;
}`;

/** Chooses the course in `?course=` as the page is read, seconds before React arrives. */
export function ChooseCourseScript(): ReactElement {
  // Inside another element, since React warns whenever it draws a script itself.
  return <div hidden dangerouslySetInnerHTML={{ __html: `<script>${SCRIPT}</script>` }} />;
}
