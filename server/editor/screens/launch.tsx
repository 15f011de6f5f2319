/** The few steps from the sample site to the charity's own, each with its progress. */
import { LAUNCH_TOPICS } from '@/lib/model/content-files';
import { LAUNCH_HREF, newHref, WAITING_HREF } from '@/server/office/shell/hrefs';
import { Card, Heading, Notice } from '@/server/office/shell/parts';
import { page, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import { MarkList } from '../components/CheckSummary';
import type { Editor } from '../editor';
import type { Mark } from '../model/checks';
import { isOfficeOnly } from '../model/files';
import {
  ADOPT_HREF,
  BACK_TO_WEBSITE,
  CONFIRM_HREF,
  editHref,
  FEES_HREF,
  TO_DO_HREF,
} from '../model/hrefs';
import type { Overview } from '../model/overview';
import { adoptableRows } from './adopt';
import { itemsToConfirm } from './confirm';
import { feeRows } from './fees';
import { serviceSteps } from './launch-services';
import { LaunchSteps, type LaunchStep } from './LaunchSteps';
import { mayChange } from './shared/permissions';
import { editorRoute, type EditorRoute } from './shared/route';

const TITLE = 'Get ready to launch';

/** A file with a mistake is in no checklist, so it may hide anything that is still needed. */
function isAllSupplied({ checklists, problems }: Overview): boolean {
  return problems.length === 0 && !checklists.some(({ blocking }) => blocking);
}

/** "Ready" is said only of what visitors see, so it waits for the changes to be published. */
export function launchVerdict({ manifest }: OfficeRequest, overview: Overview): string {
  if (!isAllSupplied(overview)) return 'Not ready to launch.';
  return manifest.isBeforeLaunch ? 'Nearly there: publish your changes.' : 'Ready to launch.';
}

function progressOf(
  done: number,
  all: number,
  verb: string,
): Pick<LaunchStep, 'progress' | 'isDone'> {
  return { progress: `${done} of ${all} ${verb}`, isDone: done === all };
}

async function websiteSteps(
  request: OfficeRequest,
  editor: Editor,
  overview: Overview,
): Promise<LaunchStep[]> {
  const left = (topic: string): Mark[] =>
    overview.checklists.find(({ heading }) => heading === topic)?.items ?? [];
  const samples = left(LAUNCH_TOPICS.samples);
  const hasMistake = overview.problems.some(({ path }) => isOfficeOnly(path));
  const fees = await feeRows(editor);
  const papers = await adoptableRows(editor);
  const needed = left(LAUNCH_TOPICS.legalPages).length + left(LAUNCH_TOPICS.policies).length;
  const toConfirm = (await itemsToConfirm(request, editor)).length;
  const classes =
    overview.fileGroups.find(({ location }) => location === 'classes')?.files.length ?? 0;
  const waiting = editor.changes.all().length + (await editor.waitingByHand()).length;
  const maySeeDetails = mayChange(request, ['site.md']);
  return [
    {
      title: 'Put in the charity’s details',
      href: maySeeDetails ? editHref('site.md') : undefined,
      progress: hasMistake
        ? 'A mistake to mend'
        : samples.length > 0
          ? `${samples.length} to replace`
          : 'Done',
      isDone: samples.length === 0 && !hasMistake,
      isNeeded: true,
      advice:
        samples.length > 0 &&
        `Still samples: ${samples.map(({ field }) => field?.[1].toLowerCase()).join(', ')}.${maySeeDetails ? '' : ' Someone with the office role must do this.'}`,
    },
    {
      title: 'Set the fees',
      href: FEES_HREF,
      ...progressOf(
        fees.filter(({ values, problems }) => values.fee && problems.length === 0).length,
        fees.length,
        'set',
      ),
      advice: 'A course with no fee shows “Ask us”.',
    },
    {
      title: 'Adopt the policies and legal pages',
      href: ADOPT_HREF,
      ...progressOf(
        papers.filter(({ values, problems }) => values.adopted && problems.length === 0).length,
        papers.length,
        'adopted',
      ),
      isNeeded: needed > 0,
      advice: 'Have the trustees’ minutes to hand. The Staff Handbook can wait.',
    },
    {
      title: 'Confirm the wording',
      href: CONFIRM_HREF,
      progress: toConfirm > 0 ? `${toConfirm} to confirm` : 'Done',
      isDone: toConfirm === 0,
      advice: 'Until then, a course’s page says that its outline is only a guide.',
    },
    {
      title: 'Add this term’s classes',
      href: newHref('class'),
      progress: classes > 0 ? `${classes} added` : 'None yet',
      isDone: classes > 0,
      advice: 'People can apply without one, but cannot choose a date.',
    },
    {
      title: 'Publish it all',
      href: WAITING_HREF,
      progress: waiting > 0 ? `${waiting} waiting` : 'Nothing waiting',
      isDone: waiting === 0 && !request.manifest.isBeforeLaunch,
      isNeeded: waiting > 0 && request.manifest.isBeforeLaunch,
      advice: 'Visitors see your saved work only once it is published.',
    },
  ];
}

async function show(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const overview = await editor.worker.ask('overview', editor.overlay);
  const steps = await websiteSteps(request, editor, overview);
  const verdict = launchVerdict(request, overview);
  const services = request.person.role === 'office' ? serviceSteps(request) : [];
  const unset = services.filter(({ isDone }) => !isDone).map(({ title }) => title.toLowerCase());
  const isReady = !request.manifest.isBeforeLaunch && isAllSupplied(overview);
  return page(
    TITLE,
    <div className="readable flow">
      <Heading back={BACK_TO_WEBSITE}>{TITLE}</Heading>
      <Notice tone={isReady ? 'good' : 'info'}>
        <strong>{verdict}</strong>{' '}
        {isReady
          ? unset.length > 0 && `The pages are ready. Still to set up, below: ${unset.join(', ')}.`
          : 'Work down the list, and publish once at the end.'}
      </Notice>
      {overview.problems.length > 0 && (
        <Card title="Mistakes to mend">
          <MarkList marks={overview.problems} />
        </Card>
      )}
      <LaunchSteps steps={steps} />
      {services.length > 0 && (
        <>
          <h2>With whoever looks after the website</h2>
          <LaunchSteps steps={services} start={steps.length + 1} />
        </>
      )}
      <p>
        <a href={TO_DO_HREF}>Everything else that is worth a look</a>
      </p>
    </div>,
  );
}

export const launchRoutes: EditorRoute[] = [editorRoute('GET', LAUNCH_HREF, show)];
