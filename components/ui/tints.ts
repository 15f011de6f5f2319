import type { Subject } from '@/lib/model/courses';

const ORDER: Subject[] = [
  'fundamentals',
  'networks',
  'digital skills',
  'security',
  'data',
  'projects',
  'cloud',
  'office skills',
];

/** Borrows the subjects' tints, so that neighbours in a list differ. */
export function tintAt(index: number): Subject | undefined {
  return ORDER[index % ORDER.length];
}
