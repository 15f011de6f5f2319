/** How each person in a class did, all on one screen. */
import { today } from '@/lib/model/dates';
import type { ClassDetails } from '@/lib/model/manifest';
import { OUTCOMES } from '@/server/enrolment/describe';
import { setOutcome } from '@/server/enrolment/steps';
import { fullName } from '@/server/store/search';
import type { Store } from '@/server/store/store';
import type { Outcome, Submission } from '@/server/store/submissions';
import { plural } from '@/server/support/reporting';
import { choices } from '../records/choices';
import { Name } from '../records/person';
import { oncePerTap } from '../shell/double-tap';
import { classHref } from '../shell/hrefs';
import { Button, Field, Heading, Notice, PostForm } from '../shell/parts';
import {
  get,
  page,
  post,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { backToClass, CLASS, classIn, learnersIn } from './one-class';

const CHOICES = Object.entries(OUTCOMES).map(([value, label]) => ({ value, label }));

function readOutcome(value: string | null): Outcome | null {
  return value && Object.hasOwn(OUTCOMES, value) ? (value as Outcome) : null;
}

/** Someone who withdrew from a confirmed place once the class had begun may have started it. */
function startersIn(store: Store, item: ClassDetails): Submission[] {
  const leavers = store.lists
    .inClass(item.name, ['withdrawn'])
    .filter(({ outcome, fee, stageAt }) => outcome || (fee && today(stageAt!) >= item.starts));
  return [...learnersIn(store, item), ...leavers];
}

function outcomesPage(request: OfficeRequest): OfficeResponse {
  const item = classIn(request);
  const learners = startersIn(request.store, item);
  return page(
    'Outcomes',
    <div className="one-step flow">
      <Heading
        back={backToClass(item)}
        lead="The funder’s report counts these. Choose Passed for someone who completed the class and passed its exam."
      >
        Record how each person did
      </Heading>
      {item.starts > today() && <Notice tone="warning">This class has not started yet.</Notice>}
      {learners.length === 0 ? (
        <p className="all-clear">Nobody has a place in this class.</p>
      ) : (
        <PostForm action={classHref(item.name, 'outcomes')}>
          <div className="card outcomes">
            {learners.map((record) => (
              <div key={record.id} className="field">
                <label htmlFor={record.reference}>
                  <Name record={record} />
                  {record.stage === 'withdrawn' && ' (withdrawn)'}
                </label>
                <select
                  id={record.reference}
                  name={record.reference}
                  defaultValue={record.outcome ?? ''}
                >
                  {choices('Not recorded', CHOICES).map(({ value, label }) => (
                    <option key={value} value={value}>
                      {label}
                    </option>
                  ))}
                </select>
                <input
                  type="hidden"
                  name={`was:${record.reference}`}
                  value={record.outcome ?? ''}
                />
              </div>
            ))}
          </div>
          {learners.some(({ outcome }) => !outcome) && (
            <Field
              name="rest"
              label="Everyone else"
              hint="For all who are still not recorded, and have not withdrawn."
              options={choices('Leave them', CHOICES)}
            />
          )}
          <Button look="main">Save the outcomes</Button>
        </PostForm>
      )}
    </div>,
  );
}

/** Only what was chosen on this screen is saved, and never over what a colleague has recorded meanwhile. */
async function saveOutcomes(request: OfficeRequest): Promise<OfficeResponse> {
  const { form, person, receiver } = request;
  const item = classIn(request);
  const { saved, kept } = await receiver.write((store) =>
    store.commit(() => {
      const result = { saved: 0, kept: [] as string[] };
      for (const { reference, outcome, answers, stage } of startersIn(store, item)) {
        if (!form.has(reference)) continue;
        const shown = readOutcome(form.get(`was:${reference}`));
        const chosen =
          readOutcome(form.get(reference)) ??
          (shown || stage === 'withdrawn' ? null : readOutcome(form.get('rest')));
        if (chosen === shown || chosen === outcome) continue;
        if (outcome !== shown) result.kept.push(fullName(answers));
        else {
          setOutcome(store, { reference, who: person.name }, chosen);
          result.saved++;
        }
      }
      return result;
    }),
  );
  const done =
    saved > 0
      ? `Saved ${plural(saved, 'outcome')}. To undo one, open that person’s record.`
      : 'No outcome was changed.';
  if (kept.length === 0) return redirect(classHref(item.name), done);
  return redirect(
    classHref(item.name, 'outcomes'),
    `${done} These had been changed while you had this open, so they were left: ${kept.join(', ')}. Check them below.`,
  );
}

export const outcomesRoutes: OfficeRoute[] = [
  get(`${CLASS}/outcomes`, outcomesPage),
  post(`${CLASS}/outcomes`, oncePerTap(saveOutcomes)),
];
