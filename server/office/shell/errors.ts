import { OfficeError } from './route';

export const ASK_FOR_HELP = 'tell whoever looks after the website.';

/** What to tell the staff about any error. An unexpected one may quote someone, so its message is never shown. */
export function asOfficeError(error: unknown): OfficeError {
  if (error instanceof OfficeError) return error;
  const { statusCode = 500 } = error as { statusCode?: number };
  if (statusCode === 413) {
    return new OfficeError(413, 'That was too long', 'Nothing was saved. Go back and shorten it.');
  }
  return statusCode < 500
    ? new OfficeError(
        statusCode,
        'That could not be read',
        'Nothing was saved. Go back and try again.',
      )
    : new OfficeError(
        500,
        'That did not work',
        `Go back and try again. If it still fails, ${ASK_FOR_HELP}`,
      );
}
