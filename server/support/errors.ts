/** A fault that the person running a command can mend. Only its message is printed. */
export class CommandError extends Error {}

/** An error's code and never its message, which may quote a visitor's address or answers. */
export function errorCode(error: unknown): string {
  const { code, name, responseCode } = Object(error) as Record<string, unknown>;
  return [code ?? name ?? 'unknown error', responseCode].filter(Boolean).join(' ');
}

export type Log = (line: string) => void;
