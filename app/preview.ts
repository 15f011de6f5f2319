/**
 * True under `npm run dev`, which makes each page when it is asked for. The routes then list no
 * params, because Next would read all the content again in a new process to get them.
 */
export const IS_PREVIEW = process.env.NODE_ENV === 'development';
