import type { ContentFile } from './scan';

type Memory = Map<string, { stamp: string; result: unknown }>;

// The preview reloads its modules after every save, which would empty a plain variable.
const shared = globalThis as { contentMemory?: Memory };
const memory: Memory = (shared.contentMemory ??= new Map());

/** The result of reading a file, kept until the file changes. Callers must not alter it. */
export function remember<T>(file: ContentFile, read: (file: ContentFile) => T): T {
  const known = memory.get(file.absolute);
  if (known?.stamp === file.stamp) return known.result as T;
  const result = read(file);
  memory.set(file.absolute, { stamp: file.stamp, result });
  return result;
}
