/** The mistakes to mend, and what the charity must still supply or confirm. */
import type { ReactElement } from 'react';
import { Card, Heading, Tag } from '@/server/office/shell/parts';
import { page, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import { overlayOf } from '../changes/open-file';
import type { Editor } from '../editor';
import { BACK_TO_WEBSITE, TO_DO_HREF } from '../model/hrefs';
import { countIn, type Overview } from '../model/overview';
import { MarkList } from '../components/CheckSummary';
import { editorRoute, type EditorRoute } from './shared/route';

/** A list longer than this starts closed. */
const SHORT_LIST = 8;

function ToDo({ problems, checklists }: Overview): ReactElement {
  const needed = countIn(checklists.filter(({ blocking }) => blocking));
  const verdict = needed > 0 ? 'Not ready to launch.' : 'Ready to launch.';
  return (
    <div className="readable flow">
      <Heading
        back={BACK_TO_WEBSITE}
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
          <MarkList marks={items} />
        </details>
      ))}
    </div>
  );
}

async function show(_request: OfficeRequest, { worker, changes }: Editor): Promise<OfficeResponse> {
  const overview = await worker.ask('overview', overlayOf(changes, changes.all()));
  return page('To do on the website', <ToDo {...overview} />);
}

export const toDoRoutes: EditorRoute[] = [editorRoute('GET', TO_DO_HREF, show)];
