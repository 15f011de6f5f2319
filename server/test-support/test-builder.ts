import { join } from 'node:path';

/** These settings keep a server away from the real build and its lock. `folder` is the test's own. */
export function testBuilderEnv(folder: string) {
  return {
    TEST_BUILDER_SCRIPT: 'server/editor/test-support/quick-builder.ts',
    TEST_BUILDER_LOCK: join(folder, 'build.lock'),
  };
}
