/** The builder's side of its talk with the server. */
import { once } from 'node:events';
import type { BuilderMessage } from '../builder-process';

export function send(message: BuilderMessage): Promise<void> {
  return new Promise((sent) => process.send!(message, () => sent()));
}

/** Only the server writes to the history, so this asks it to, and waits until it has. */
export async function haveRecorded(folder: string): Promise<void> {
  const reply = once(process, 'message');
  await send({ type: 'record', folder });
  const [{ error }] = (await reply) as [{ error?: string }];
  if (error) throw new Error(error);
}
