import { EDITED } from './edited-site';
import { openOffice, type Office } from './forms';
import { startStaticHost } from './static-host';
import { test as base } from './test';

/** The edited site on a plain static host, with its receiver at another origin. */
export const test = base.extend<{ office: Office }>({
  // Should a request to Stripe ever slip past its route, it still cannot leave this machine.
  launchOptions: [
    ({ launchOptions }, provide) =>
      provide({
        ...launchOptions,
        args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
      }),
    { scope: 'worker' },
  ],
  baseURL: async ({}, provide) => {
    const host = await startStaticHost(EDITED.outDir);
    await provide(host.url);
    await host.stop();
  },
  office: async ({ baseURL }, provide) => {
    const office = await openOffice({
      OUT_DIR: EDITED.outDir,
      PORT: String(EDITED.receiverPort),
      ALLOWED_ORIGINS: baseURL!,
    });
    await provide(office);
    await office.close();
  },
});
