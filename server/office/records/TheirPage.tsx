/** On a record: what they have asked for on their own page, their joining form, and the link to that page. */
import type { ReactElement, ReactNode } from 'react';
import { saidInWords } from '@/server/enrolment/describe';
import { STAGES } from '@/server/enrolment/stages';
import { placeUrl } from '@/server/mail/messages';
import type { FromLearner, Submission } from '@/server/store/submissions';
import { ukTimeInShort } from '@/server/support/time';
import { Facts, Tag, Typed } from '../shell/parts';
import type { OfficeRequest } from '../shell/route';
import { RecordButton } from './record-form';

interface Props {
  request: OfficeRequest;
  record: Submission;
}

const ADVICE: Record<FromLearner, ReactNode> = {
  accept: 'Confirm the place once any deposit is paid.',
  cannot_come:
    'Their place is still theirs. Check with them, since a link can be forwarded. Then mark them as withdrawn, or move them.',
  can_come:
    'They pressed “I cannot come” by mistake. If you have withdrawn or moved them, undo that in their history.',
  call_me: null,
  joining: (
    <>
      <a href="#joining">Read it</a>, in case they are under 18 or need support.
    </>
  ),
};

export function Requests({ record }: Pick<Props, 'record'>): ReactElement | null {
  const { requests } = record;
  if (requests.length === 0) return null;
  return (
    <div className="notice notice-warning flow">
      {requests.map((request) => (
        <p key={request}>
          <strong>{saidInWords(request)}.</strong> {ADVICE[request]}
        </p>
      ))}
      <div className="row screen-only">
        <RecordButton record={record} value="dealt-with">
          Mark as dealt with
        </RecordButton>
      </div>
    </div>
  );
}

export function JoiningCard({ request, record }: Props): ReactElement | null {
  const { joining, isIdSeen, stage } = record;
  if (!joining && STAGES[stage].place !== 'held') return null;
  const hasQuestions = Boolean(request.manifest.joiningForm?.length);
  return (
    <section id="joining" className="card flow">
      <h2>Joining form</h2>
      {joining ? (
        <>
          <Facts
            facts={joining.answers.map(({ question, answer, isPrivate }) => [
              question,
              <span key={question} className={isPrivate ? 'screen-only' : undefined}>
                <Typed>{answer}</Typed>{' '}
                {isPrivate && <Tag tone="warning">Private, with their consent</Tag>}
              </span>,
            ])}
          />
          <p className="quiet">{ukTimeInShort(joining.at)}</p>
        </>
      ) : (
        hasQuestions && (
          <p>They have not sent it. It is on their own page once their place is confirmed.</p>
        )
      )}
      {isIdSeen && (
        <p>
          <Tag tone="good">ID seen</Tag>
        </p>
      )}
      <div className="row screen-only">
        {(joining || hasQuestions) && (
          <RecordButton record={record} value="joining">
            {joining ? 'Change or delete it' : 'Fill it in for them'}
          </RecordButton>
        )}
        {!isIdSeen && (
          <RecordButton record={record} value="id-seen">
            Tick “ID seen”
          </RecordButton>
        )}
      </div>
    </section>
  );
}

export function LinkCard({ request, record }: Props): ReactElement | null {
  if (record.form !== 'application' || record.spam) return null;
  const link = placeUrl(record, request.manifest);
  if (!link) return <p className="quiet screen-only">The link to their own page has ended.</p>;
  return (
    <details className="card screen-only">
      <summary>Their own page</summary>
      <div className="flow">
        <p>
          Every email and text from here has this link. Whoever has it can see their first name,
          language, class, stage and payments, and can send you a message as them.
        </p>
        <p className="their-words to-copy">{link}</p>
        <div className="row">
          <a href={`/place/${record.token}`} target="_blank" rel="noreferrer">
            See it as they do
          </a>
          <RecordButton record={record} value="new-link">
            End this link, and make a new one
          </RecordButton>
        </div>
      </div>
    </details>
  );
}
