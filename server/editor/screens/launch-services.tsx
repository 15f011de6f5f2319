/** The launch's steps that need whoever looks after the server: mail, card payments and backups. */
import type { ReactElement, ReactNode } from 'react';
import { composeTestMail, officeMailbox } from '@/server/mail/messages';
import { sendMail } from '@/server/mail/smtp';
import { oncePerTap } from '@/server/office/shell/double-tap';
import { LAUNCH_HREF } from '@/server/office/shell/hrefs';
import { Button, Card, Heading, PostForm } from '@/server/office/shell/parts';
import {
  OfficeError,
  page,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import { checksumOf } from '@/server/support/checksum';
import { ukTimeInShort } from '@/server/support/time';
import { BACK_TO_LAUNCH, editHref } from '../model/hrefs';
import type { LaunchStep } from './LaunchSteps';
import { editorRoute, type EditorRoute } from './shared/route';

const TEST_MAIL_HREF = `${LAUNCH_HREF}/test-mail` as const;

function WhoDoes({ you, they }: { you?: ReactNode; they?: ReactNode }): ReactElement {
  return (
    <>
      {they && (
        <p>
          <strong>They:</strong> {they}
        </p>
      )}
      {you && (
        <p>
          <strong>You:</strong> {you}
        </p>
      )}
    </>
  );
}

/** The stored facts are numbers. */
function numberFor(address: string): number {
  return parseInt(checksumOf(address).slice(0, 12), 16);
}

function mailStep({ settings, manifest, store, alarms }: OfficeRequest): LaunchStep {
  const { address } = officeMailbox(settings, manifest);
  if (!settings.smtpUrl) {
    return {
      title: 'Email',
      progress: 'Not set up',
      isDone: false,
      advice: (
        <WhoDoes
          they="connect the website to a mail service, by following “Set up mail” in its manual."
          you="come back here, and send a test. Until then nobody is emailed about a form, so check To do each day."
        />
      ),
    };
  }
  const testedAt =
    store.facts.get('test-mail-to') === numberFor(address) && store.facts.get('test-mail-at');
  const isFailing = alarms.some(({ name }) => name === 'mail-delayed');
  return {
    title: 'Email',
    progress: isFailing
      ? 'Not working'
      : testedAt
        ? `Test sent ${ukTimeInShort(testedAt)}`
        : 'Not tested',
    isDone: Boolean(testedAt) && !isFailing,
    advice: (
      <WhoDoes
        they={isFailing && 'put right what the yellow box at the top says.'}
        you="send a test, and check that it arrives. Publish the charity’s details first, if the address below is a sample."
      />
    ),
    more: (
      <PostForm action={TEST_MAIL_HREF}>
        <p className="quiet">New forms are emailed to {address}.</p>
        <Button>Send a test email</Button>
      </PostForm>
    ),
  };
}

function cardStep({ settings, manifest }: OfficeRequest): LaunchStep {
  const { link, buyButton } = manifest.forms.payment;
  const links = [link ?? [], (manifest.depositLinks ?? []).map((each) => each.link)].flat();
  const isEveryDepositPayable = Object.values(manifest.costs ?? {}).every(
    ({ depositPence }) =>
      link || !depositPence || manifest.depositLinks?.some(({ pence }) => pence === depositPence),
  );
  const isTest =
    links.some((each) => each.includes('/test_')) ||
    buyButton?.publishableKey.startsWith('pk_test_');
  const parts = [
    links.length > 0 && isEveryDepositPayable && !isTest,
    Boolean(settings.stripeWebhookSecret),
  ];
  const done = parts.filter(Boolean).length;
  return {
    title: 'Card payments',
    progress: `${done} of ${parts.length} done`,
    isDone: done === parts.length,
    advice: (
      <>
        <WhoDoes
          they={
            !parts[1] &&
            'connect Stripe to the office, so that each payment marks itself. The manual has the steps.'
          }
          you={
            !parts[0] && (
              <>
                make a {isTest && 'live '}payment link for each deposit in the charity’s Stripe
                account, put it in{' '}
                <a href={`${editHref('site.md')}#stripe_payment_link`}>the charity’s details</a>,
                and publish.
              </>
            )
          }
        />
        <p>You can launch without this, and record cash and bank transfers yourself.</p>
      </>
    ),
  };
}

function backupStep({ store, alarms }: OfficeRequest): LaunchStep {
  const last = store.facts.get('backed-up-at');
  return {
    title: 'Backups',
    progress: last ? `Last made ${ukTimeInShort(last)}` : 'None yet',
    isDone: Boolean(last) && !alarms.some(({ name }) => name === 'backup-late'),
    advice: (
      <WhoDoes
        they="switch on the nightly backup, and have it copied to another machine."
        you="look here the next morning. The office warns you if the backups stop."
      />
    ),
  };
}

export function serviceSteps(request: OfficeRequest): LaunchStep[] {
  return [mailStep(request), cardStep(request), backupStep(request)];
}

/** It goes only to where forms go, so the button cannot be used to write to anyone else. */
async function sendTestMail(request: OfficeRequest): Promise<OfficeResponse> {
  const { settings, manifest, person, receiver } = request;
  if (person.role !== 'office')
    throw new OfficeError(403, 'This is for the office only', 'Ask them to send the test.');
  if (!settings.smtpUrl) return redirect(LAUNCH_HREF);
  const message = composeTestMail(settings, manifest);
  const failure = await sendMail(settings.smtpUrl, message);
  await receiver.write(({ facts }) => {
    facts.set('test-mail-at', failure ? 0 : Date.now());
    facts.set('test-mail-to', numberFor(message.to.address));
  });
  if (!failure) {
    const done = `A test was sent to ${message.to.address}. Check that it arrives, and look in the junk folder too.`;
    return redirect(LAUNCH_HREF, done);
  }
  const heading = 'The test was not sent';
  return page(
    heading,
    <div className="readable flow">
      <Heading
        back={BACK_TO_LAUNCH}
        lead={`The mail service did not take an email for ${message.to.address}.`}
      >
        {heading}
      </Heading>
      <Card title="What to tell whoever looks after the website">
        <code>{failure.reason}</code>
      </Card>
    </div>,
    502,
  );
}

export const testMailRoutes: EditorRoute[] = [
  editorRoute('POST', TEST_MAIL_HREF, oncePerTap(sendTestMail)),
];
