import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, writeFixtureSite } from '../test-support/fixture-site';
import { closeAfterTest, runOffice } from '../test-support/in-process';
import { runCommand } from '../test-support/server-process';
import { startSmtp } from '../test-support/smtp-server';
import { sendMail } from './smtp';

test.each([
  ['recipient', '550 5.1.1 User unknown', 'address', 'recipient'],
  ['recipient', '550 5.1.10 RecipientNotFound', 'address', 'recipient'],
  ['recipient', '550 Unrouteable address', 'address', 'recipient'],
  ['recipient', '450 4.1.2 Domain not found', 'mailbox', 'recipient'],
  ['recipient', '552 5.2.2 Mailbox full', 'mailbox', 'recipient'],
  ['recipient', '554 5.7.1 Relay access denied', 'sending', 'MAIL_FROM'],
  ['recipient', '553 5.7.1 Not owned by user', 'sending', 'MAIL_FROM'],
  ['recipient', '550 5.1.0 Sender address rejected', 'sending', 'MAIL_FROM'],
  ['recipient', '550 Sender verify failed', 'sending', 'MAIL_FROM'],
  ['recipient', '530 5.7.0 Log in first', 'server', 'password'],
  ['login', '535 5.7.139 Authentication unsuccessful', 'server', 'Authenticated SMTP'],
  ['login', '550 5.7.30 Not supported', 'server', 'no password will work'],
  ['sender', '550 5.7.30 Not supported', 'server', 'no password will work'],
  ['login', '534 5.7.9 Application-specific password required', 'server', 'app password'],
  ['message', '554 5.2.252 SendAsDenied', 'sending', '"Send as" permission'],
  ['message', '554 5.7.1 Spam', 'message', 'message was not accepted'],
])('at the %s, "%s" is blamed on the %s', async (stage, reply, blame, remedy) => {
  const smtp = await startSmtp();
  closeAfterTest(smtp.stop);
  smtp.refuse = (at) => (at === stage ? reply : undefined);
  const message = { from: 'us@example.org', to: 'relay@example.org', text: 'Hello' };
  const refusal = await sendMail(smtp.url.replace('//', '//user:secret@'), message);
  expect(refusal).toEqual({ blame, reason: expect.stringContaining(remedy), isUnreachable: false });
  expect(refusal.reason).not.toContain('@');
});

// Linux answers on 127.0.0.2, which we treat as another machine, with every check on TLS.
(process.platform === 'linux' ? describe : describe.skip)('test-mail, with a provider', () => {
  const host = '127.0.0.2';
  let key: string, cert: string;

  beforeAll(() => {
    [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(temporaryFolder(), name));
    const request = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test -addext subjectAltName=IP:${host}`;
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], {
      stdio: 'pipe',
    });
  });

  async function provider(secure: boolean, typed = 'p%23ss') {
    const smtp = await startSmtp(0, {
      host,
      secure,
      password: 'p#ss',
      key: readFileSync(key),
      cert: readFileSync(cert),
    });
    closeAfterTest(smtp.stop);
    const SMTP_URL = smtp.url.replace('//', `//web%40example.org:${typed}@`);
    return {
      smtp,
      env: {
        SMTP_URL,
        OUT_DIR: writeFixtureSite(),
        DATA_DIR: temporaryFolder(),
        NODE_EXTRA_CA_CERTS: cert,
      },
    };
  }

  test.each([true, false])(
    'logs in and sends one message (TLS from the start: %s)',
    async (secure) => {
      const { smtp, env } = await provider(secure);
      const { code, stdout } = await runCommand(['submissions', 'test-mail'], env);
      expect([code, stdout]).toEqual([0, expect.stringContaining('to hello@example.org')]);
      expect(smtp.mails).toMatchObject([{ to: ['hello@example.org'] }]);
    },
  );

  test('explains a wrong password without showing it', async () => {
    const { env } = await provider(false, 'hunter2');
    const { code, stderr } = await runCommand(['submissions', 'test-mail', 'a@example.org'], env);
    expect([code, stderr]).toEqual([1, expect.stringContaining('check the user and password')]);
    expect(stderr).not.toContain('hunter2');
  });

  test.each([
    ['a certificate that nobody vouches for', 'smtp:'],
    ['smtps:// on the wrong port', 'smtps:'],
  ])('explains %s, and sends no password', async (_name, scheme) => {
    const { smtp, env } = await provider(false);
    smtp.refuse = jest.fn();
    const SMTP_URL = env.SMTP_URL.replace('smtp:', scheme);
    await expect(runOffice({ ...env, SMTP_URL }, ['test-mail'])).rejects.toThrow('must offer TLS');
    expect(smtp.refuse).not.toHaveBeenCalled();
  });
});
