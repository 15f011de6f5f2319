/** Move someone to another class. */
import * as steps from '@/server/enrolment/steps';
import { StepRefused } from '@/server/enrolment/take-step';
import { classChoices } from '../records/choices';
import { RECORD, recordIn, StepForm, stepPage, submitStep } from '../records/steps';
import { Button, Card, Choices } from '../shell/parts';
import {
  get,
  post,
  posted,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';

function movePage(request: OfficeRequest, refusal?: string): OfficeResponse {
  const record = recordIn(request);
  const { class: current = '', coursename } = record.answers;
  const all = classChoices(request, current);
  const others = all.filter(({ course }) => course !== coursename);
  const chosen = [posted(request, 'class', current)];
  const own = [
    ...all.filter(({ course }) => course === coursename),
    { value: '', label: 'No class yet' },
  ];
  const content = (
    <Card>
      <StepForm record={record} to="class">
        {own.length === 1 && <p>{coursename} has no class that is running or still to come.</p>}
        <Choices legend="Class" name="class" options={own} chosen={chosen} />
        {others.length > 0 && (
          <details open={others.some(({ value }) => value === chosen[0])}>
            <summary>Classes of other courses</summary>
            <Choices
              legend="This changes their course too"
              name="class"
              options={others}
              chosen={chosen}
            />
          </details>
        )}
        <Button look="main">Save the class</Button>
      </StepForm>
    </Card>
  );
  return stepPage(current ? 'Move to another class' : 'Choose a class', record, content, {
    refusal,
  });
}

function move(request: OfficeRequest): Promise<OfficeResponse> {
  const name = request.form.get('class');
  const to = request.store.catalogue.findClass(name ?? '');
  return submitStep(
    request,
    (store, act) => {
      if (!to && name !== '') throw new StepRefused('Choose a class from the list.');
      return steps.moveClass(store, act, to);
    },
    movePage,
  );
}

export const moveClassRoutes: OfficeRoute[] = [
  get(`${RECORD}/class`, movePage),
  post(`${RECORD}/class`, move),
];
