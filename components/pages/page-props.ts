import type { Content, Link } from '@/lib/content/model';
import type { FeeGroup } from '@/lib/fees';
import type { FinderTable } from '@/lib/finder/table';

/** All that a page's layout may draw on: the content, and what the build works out from it. */
export interface PageProps {
  content: Content;
  trail: Link[];
  /** The size of each PDF that the page offers, by its href. */
  documentBytes: Record<string, number>;
  fees: FeeGroup[];
  finder: FinderTable;
}
