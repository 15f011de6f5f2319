/** The finder works without this. It opens saved links, and keeps the visitor's place. */
import { savedAnswersId, stepId } from '@/lib/model/finder/questions';

const FINDER = '[data-finder]';
const FIRST = stepId([]);
let current = FIRST;

/** `:target` lets go of a step when a link such as "Skip to content" is used. */
function keepPlace(): HTMLElement | undefined {
  const id = location.hash.slice(1) || FIRST;
  const named = document.getElementById(id);
  const isStep = named?.parentElement?.matches(FINDER);
  if (isStep) current = id;
  for (const step of document.querySelectorAll(`${FINDER} > *`)) {
    step.toggleAttribute('data-kept', step.id === current && !step.matches(':target'));
  }
  return isStep ? named! : undefined;
}

// Back moves no focus by itself, so a screen reader would say nothing.
addEventListener('hashchange', () => keepPlace()?.focus());

const saved = savedAnswersId(location.search);
if (saved) {
  history.replaceState(history.state, '', location.pathname);
  location.replace(`#${saved}`);
} else if (location.hash.startsWith(`#${FIRST}`)) {
  current = document.getElementById(location.hash.slice(1))?.id ?? FIRST;
}
