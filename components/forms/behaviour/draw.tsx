/** Puts the markup's components in the page without React, which some visitors never load. */
import type { ReactElement, ReactNode } from 'react';
import type { FormWords } from '@/lib/forms/translation';
import { QuestionError, WRONG } from '../markup/Question';

type Props = Record<string, unknown> & { children?: ReactNode };

/** Enough for components that have no hooks, styles or event handlers. Text stays text. */
function toNodes(node: ReactNode): (Node | string)[] {
  if (Array.isArray(node)) return node.flatMap(toNodes);
  if (typeof node === 'string' || typeof node === 'number') return [String(node)];
  if (!node || node === true) return [];
  const { type, props } = node as ReactElement<Props>;
  if (typeof type === 'function') return toNodes((type as (props: Props) => ReactNode)(props));
  const { children, ...attributes } = props;
  if (typeof type !== 'string') return toNodes(children);

  const element = document.createElement(type);
  for (const [name, value] of Object.entries(attributes)) {
    // The behaviour moves the focus itself, and only when the visitor has acted.
    if (value === undefined || value === false || name === 'autoFocus') continue;
    element.setAttribute(
      name === 'className' ? 'class' : name,
      value === true ? '' : String(value),
    );
  }
  element.append(...toNodes(children));
  return [element];
}

/** Replaces what is in one `Region` inside `parent`, and returns the region. */
export function draw(parent: Element, name: string, content?: ReactNode): HTMLElement {
  const region = parent.querySelector<HTMLElement>(`[data-region="${name}"]`)!;
  region.textContent = '';
  region.append(...toNodes(content));
  return region;
}

/** Shows or clears the error of the `Question` that holds this control. */
export function drawError(control: Element, error?: string, words?: FormWords): void {
  const question = control.parentElement!;
  question.classList.toggle(WRONG, Boolean(error));
  control.setAttribute('aria-invalid', String(Boolean(error)));
  draw(question, 'error', error && <QuestionError error={error} words={words} />);
}

/**
 * The build prints each behaviour into its page, and React calls it again when it hydrates, as it
 * does the menu's. The first call wins, so nothing changes as the framework arrives.
 */
export function isFirstToAttach(element: HTMLElement): boolean {
  return !element.hasAttribute('data-attached') && element.toggleAttribute('data-attached');
}
