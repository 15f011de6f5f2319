import type { IconNode } from 'lucide';
import { createElement, type ReactElement } from 'react';

/** A decorative icon, rendered at build. lucide-react would make each one a client component. */
export function Icon({ shape }: { shape: IconNode }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
