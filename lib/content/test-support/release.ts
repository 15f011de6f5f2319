/** content/ exactly as the first release shipped it. It must build for ever, so never edit it. */
export const RELEASE_1 = 'lib/content/test-support/release-1';
