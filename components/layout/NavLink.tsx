import type { ReactElement } from 'react';
import type { Link } from '@/lib/content/model';

export function NavLink({ link, current }: { link: Link; current?: string }): ReactElement {
  return (
    <a href={link.href} aria-current={link.href === current ? 'page' : undefined}>
      {link.label}
    </a>
  );
}
