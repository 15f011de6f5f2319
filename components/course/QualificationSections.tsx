import type { ReactElement } from 'react';
import { ItemCards } from '@/components/ui/ItemCards';
import { JumpLinks } from '@/components/ui/JumpLinks';
import { Prose } from '@/components/ui/Prose';
import { tintAt } from '@/components/ui/tints';
import { Titled } from '@/components/ui/Titled';
import type { Qualification, UnitGroup } from '@/lib/model/courses';
import { enrolHref } from '@/lib/model/fixed-pages';
import { SECTIONS } from './CourseSections';
import styles from './QualificationSections.module.css';

interface Props {
  course: Qualification;
  unitGroups: UnitGroup[];
}

export function QualificationSections({ course, unitGroups }: Props): ReactElement {
  const links = unitGroups.map(({ heading, id }) => ({ label: heading, href: `#${id}` }));
  return (
    <>
      <Titled section={SECTIONS.levels}>
        <ItemCards items={course.levels} oneTint />
      </Titled>
      <Titled section={{ ...SECTIONS.units, text: course.units_intro }}>
        <JumpLinks label="Go to a group of units" links={links} across />
        <p className={`screen-only ${styles.course}`}>
          <span>
            Units of <strong translate="no">{course.full_name}</strong>
          </span>
          {course.availability === 'open' && (
            <a className="button" href={enrolHref(course.form_value)}>
              Enrol here
            </a>
          )}
        </p>
        {unitGroups.map(({ heading, id, units }, index) => (
          <div key={id} className={styles.group} data-subject={tintAt(index)}>
            <h3 id={id}>{heading}</h3>
            <ul className="plain-list">
              {units.map((unit) => (
                <li key={unit.id} id={unit.id}>
                  <h4>{unit.unit_title}</h4>
                  <Prose html={unit.unit_purpose_and_aims} />
                  {unit.levels && <p className={styles.levels}>{unit.levels}</p>}
                </li>
              ))}
            </ul>
          </div>
        ))}
      </Titled>
    </>
  );
}
