/** Telling whoever runs the server or a command what happened. */

/** A fault that the person running a command can mend. Only its message is printed. */
export class CommandError extends Error {}

/** An error's code and never its message, which may quote a visitor's address or answers. */
export function errorCode(error: unknown): string {
  const { code, name, responseCode } = Object(error) as Record<string, unknown>;
  return [code ?? name ?? 'unknown error', responseCode].filter(Boolean).join(' ');
}

export type Log = (line: string) => void;

/** Gives words such as "1 day" or "2,000 days". */
export function plural(number: number, noun: string, many = `${noun}s`): string {
  return `${number.toLocaleString('en-GB')} ${number === 1 ? noun : many}`;
}

export function people(number: number): string {
  return plural(number, 'person', 'people');
}
