import type { ReactElement, ReactNode } from 'react';

export interface DisclosureState {
  /** Undefined until React has taken over, since only the browser knows until then. */
  isOpen: boolean | undefined;
  onPress: () => void;
  /** Called when something other than a press opens or shuts it. */
  onToggle: (isOpen: boolean) => void;
}

interface Props extends DisclosureState {
  /** The id of what it shows. */
  controls: string;
  className?: string;
  lang?: string;
  isCurrent?: boolean;
  children: ReactNode;
}

/**
 * A button that shows the element after it, and that works with no script. That element is not
 * inside the `details`, since CSS could not then show it on hover, or on a wide screen.
 */
export function Disclosure(props: Props): ReactElement {
  const { isOpen, onPress, onToggle, controls, className, lang, isCurrent, children } = props;
  return (
    <details
      className={className}
      open={isOpen}
      onToggle={(event) => onToggle(event.currentTarget.open)}
    >
      <summary
        // Some screen readers say neither that a summary is a button nor whether it is open.
        role={isOpen === undefined ? undefined : 'button'}
        aria-expanded={isOpen}
        aria-controls={controls}
        aria-current={isCurrent || undefined}
        lang={lang}
        onClick={(event) => {
          event.preventDefault();
          onPress();
        }}
      >
        {children}
      </summary>
    </details>
  );
}
