/** The mistakes to mend, and what the charity must still supply or confirm. */
import type { ReactElement } from 'react';
import { LAUNCH_TOPICS } from '@/lib/model/content-files';
import { LAUNCH_HREF } from '@/server/office/shell/hrefs';
import { Button, Card, Heading, Tag } from '@/server/office/shell/parts';
import { page, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import type { Editor } from '../editor';
import { ADOPT_HREF, BACK_TO_WEBSITE, CONFIRM_HREF, FEES_HREF, TO_DO_HREF } from '../model/hrefs';
import { countIn, type Overview } from '../model/overview';
import { MarkList } from '../components/CheckSummary';
import { launchVerdict } from './launch';
import { editorRoute, type EditorRoute } from './shared/route';

/** A list longer than this starts closed. */
const SHORT_LIST = 8;

/** The lists that have a screen for dealing with them all at once. */
const ALL_AT_ONCE: Record<string, [label: string, href: string]> = {
  [LAUNCH_TOPICS.legalPages]: ['Adopt them together', ADOPT_HREF],
  [LAUNCH_TOPICS.policies]: ['Adopt them together', ADOPT_HREF],
  'Fees not set': ['Set them on one screen', FEES_HREF],
  'Fees that may or may not include the exam': ['Say so on one screen', FEES_HREF],
  'Unconfirmed text': ['Confirm them together', CONFIRM_HREF],
};

function ToDo({ problems, checklists, verdict }: Overview & { verdict: string }): ReactElement {
  const needed = countIn(checklists.filter(({ blocking }) => blocking));
  return (
    <div className="readable flow">
      <Heading
        back={BACK_TO_WEBSITE}
        actions={<Button href={LAUNCH_HREF}>The launch steps</Button>}
        lead={`${verdict} Needed first: ${needed}. Worth a look: ${countIn(checklists) - needed}. This counts changes that are not published yet.`}
      >
        To do on the website
      </Heading>
      {problems.length > 0 && (
        <Card title="Mistakes to mend">
          <MarkList marks={problems} />
        </Card>
      )}
      {checklists.map(({ heading, blocking, items }) => (
        <details
          key={heading}
          className="card to-do-list"
          open={blocking || items.length <= SHORT_LIST}
        >
          <summary>
            <h2>{heading}</h2>{' '}
            <Tag tone={blocking ? 'warning' : 'plain'}>
              {items.length}
              {blocking && ' before launch'}
            </Tag>
          </summary>
          {ALL_AT_ONCE[heading] && (
            <p>
              <Button href={ALL_AT_ONCE[heading][1]}>{ALL_AT_ONCE[heading][0]}</Button>
            </p>
          )}
          <MarkList marks={items} />
        </details>
      ))}
    </div>
  );
}

async function show(request: OfficeRequest, { worker, overlay }: Editor): Promise<OfficeResponse> {
  const overview = await worker.ask('overview', overlay);
  return page(
    'To do on the website',
    <ToDo {...overview} verdict={launchVerdict(request, overview)} />,
  );
}

export const toDoRoutes: EditorRoute[] = [editorRoute('GET', TO_DO_HREF, show)];
