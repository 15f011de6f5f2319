import type { ReactElement } from 'react';
import { Prose } from '@/components/ui/Prose';
import { Tag } from '@/components/ui/Tag';
import type { Certification } from '@/lib/model/courses';
import { examRowId } from '@/lib/routes/addresses';
import { versionLabel } from './labels';
import table from '@/components/ui/DataTable.module.css';
import styles from './ExamComparison.module.css';

const COLUMNS: Record<string, (exam: Certification) => ReactElement | string | number> = {
  Code: ({ exam_details }) => exam_details.exam_code,
  Questions: ({ exam_details }) => exam_details.number_of_questions,
  Length: ({ exam_details }) => exam_details.length_of_test,
  'Pass mark': ({ exam_details }) => exam_details.passing_score,
  Experience: ({ exam_details }) => exam_details.recommended_experience,
  Version: ({ version }) => (
    <div className={styles.version}>
      <Tag caution={version.state === 'closed' || version.state === 'discontinued'}>
        {versionLabel(version)}
      </Tag>
    </div>
  ),
};

function MoreDetails({
  exam: { title, exam_details, version },
}: {
  exam: Certification;
}): ReactElement {
  const facts = Object.entries({
    'Types of question': exam_details.type_of_questions,
    Launched: exam_details.launch_date?.text,
    Languages: exam_details.languages,
    'Where you sit it': exam_details.testing_provider,
    'Next version': version.successor,
    'Now called': version.new_name,
    'Replaced by': version.replaced_by?.label,
  }).filter(([, value]) => value);
  return (
    <details className={styles.more}>
      <summary>More about the {title} exam</summary>
      <Prose html={exam_details.description} />
      <dl>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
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
      {exams.map((exam) => (
        <tbody key={exam.href} id={examRowId(exam.file_name)} data-subject={exam.subject}>
          <tr>
            <th scope="row">
              <a href={exam.href}>{exam.title}</a>
            </th>
            {columns.map(([label, cell]) => (
              <td key={label} data-label={label}>
                {cell(exam)}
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
