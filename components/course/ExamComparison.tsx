import type { ReactElement, ReactNode } from 'react';
import { Name, WithNames } from '@/components/ui/Names';
import { Tag } from '@/components/ui/Tag';
import { AVAILABILITY_LABELS, NOT_SET, type Certification } from '@/lib/model/courses';
import { examRowId } from '@/lib/routes/addresses';
import { questionsNote } from './labels';
import { inPathwayOrder } from './Pathway';
import table from '@/components/ui/DataTable.module.css';
import styles from './ExamComparison.module.css';

/** Leads with the version that can be sat today, and says so if the figures are for another. */
function codeCell({ exam_details: { exam_code }, version }: Certification): ReactElement {
  const { state, closes_on, successor } = version;
  if (state === 'open' || state === 'closing') {
    return noted(
      <b>
        <WithNames>{exam_code}</WithNames>
      </b>,
      closes_on && `Open until ${closes_on.text}`,
    );
  }
  const today =
    state === 'closed' ? (
      <b>
        <WithNames>{successor ?? NOT_SET}</WithNames>
      </b>
    ) : (
      <Tag caution>{AVAILABILITY_LABELS['no longer offered']}</Tag>
    );
  const open = state === 'closed' && successor ? 'Open now. ' : '';
  return noted(today, `${open}Figures are for ${exam_code}`);
}

function noted(value: ReactNode, note?: string): ReactElement {
  return (
    <div>
      {value}{' '}
      {note && (
        <small>
          <WithNames>{note}</WithNames>
        </small>
      )}
    </div>
  );
}

const COLUMNS: Record<string, (exam: Certification) => ReactNode> = {
  Code: codeCell,
  Questions: (exam) => noted(exam.exam_details.number_of_questions, questionsNote(exam)),
  Length: ({ exam_details }) => exam_details.length_of_test,
  'Pass mark': ({ exam_details }) => exam_details.passing_score,
  Experience: ({ exam_details }) => exam_details.recommended_experience,
};

function MoreDetails({
  exam: { title, exam_details, version },
}: {
  exam: Certification;
}): ReactElement {
  const facts = Object.entries({
    'Types of question': exam_details.type_of_questions,
    [`${exam_details.exam_code} launched`]: exam_details.launch_date?.text,
    [`Last day for ${exam_details.exam_code}`]: version.closes_on?.text,
    Languages: exam_details.languages,
    'Where you sit it': exam_details.testing_provider,
    'Next version': version.state === 'closing' && version.successor,
    'Now called': version.new_name,
    'Take instead': version.replaced_by?.label,
  }).filter(([, value]) => value);
  return (
    <details className={styles.more}>
      <summary>
        More about the <Name>{title}</Name> exam
      </summary>
      <p>
        <WithNames>{exam_details.description}</WithNames>
      </p>
      <dl>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>
              <WithNames>{label}</WithNames>
            </dt>
            <dd>
              <WithNames>{value}</WithNames>
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

export function ExamComparison({ exams }: { exams: Certification[] }): ReactElement {
  const columns = Object.entries(COLUMNS);
  return (
    <table className={`${table.table} ${styles.exams}`} aria-label="Exams compared">
      <thead>
        <tr>
          {['Exam', ...Object.keys(COLUMNS)].map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      {inPathwayOrder(exams).map((exam) => (
        <tbody key={exam.href} id={examRowId(exam.file_name)} data-subject={exam.subject}>
          <tr>
            <th scope="row">
              <a href={exam.href} translate="no">
                {exam.title}
              </a>
            </th>
            {columns.map(([label, cell]) => (
              <td key={label} data-label={label}>
                <WithNames>{cell(exam)}</WithNames>
              </td>
            ))}
          </tr>
          <tr>
            <td colSpan={columns.length + 1}>
              <MoreDetails exam={exam} />
            </td>
          </tr>
        </tbody>
      ))}
    </table>
  );
}
