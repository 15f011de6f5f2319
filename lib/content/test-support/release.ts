/** content/ exactly as the first release shipped it. It must build for ever, so never edit it. */
export const RELEASE_1 = 'lib/content/test-support/release-1';

/** The second release's content, with an example of each dated kind. Never edit this either. */
export const RELEASE_2 = 'lib/content/test-support/release-2';
