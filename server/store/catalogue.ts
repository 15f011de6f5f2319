/** The courses and classes as they were last published. server/enrolment/follow-site.ts writes them. */
import type { ClassDetails, Costs } from '@/lib/model/manifest';
import type { Stage } from '../enrolment/stages';
import type { Statements } from './database';

export interface CourseDetails extends Costs {
  /** The value of its option in the form, which is what a record holds. */
  name: string;
  /** Missing for a choice that has no page, such as "Not sure yet". */
  file?: string;
  /** The names that it once had. */
  earlier: string[];
  takesDeposit: boolean;
  /** Set once it has left the form. */
  unlisted?: true;
}

export class Catalogue {
  constructor(private readonly sql: Statements) {}

  courses(): CourseDetails[] {
    return this.read('SELECT details FROM courses ORDER BY rowid');
  }

  /** Earliest first. */
  classes(): ClassDetails[] {
    return this.read("SELECT details FROM classes ORDER BY details ->> 'starts', rowid");
  }

  findClass(name: string): ClassDetails | undefined {
    return this.read<ClassDetails>('SELECT details FROM classes WHERE name = ?', name)[0];
  }

  replace(courses: CourseDetails[], classes: ClassDetails[]): void {
    for (const [table, items] of Object.entries({ courses, classes })) {
      this.sql(`DELETE FROM ${table}`).run();
      const insert = this.sql(`INSERT INTO ${table} (name, details) VALUES (?, ?)`);
      for (const item of items) insert.run(item.name, JSON.stringify(item));
    }
  }

  /** Notes today's deposit on each record that has a payment and no note of what was asked. */
  noteDepositsAsked(): void {
    this.sql(
      `UPDATE submissions
       SET deposit_asked = (SELECT details ->> 'depositPence' FROM courses WHERE name = course)
       WHERE deposit_asked IS NULL AND id IN (SELECT submission_id FROM payments)`,
    ).run();
  }

  /** Fixes today's fee on each record at these stages that has none, as those from an earlier release. */
  fixFees(stages: Stage[]): void {
    this.sql(
      `UPDATE submissions
       SET fee = json_object('pence', (SELECT details ->> 'feePence' FROM courses WHERE name = course))
       WHERE fee IS NULL AND stage IN (SELECT value FROM json_each(?))`,
    ).run(JSON.stringify(stages));
  }

  /** Whether any record is for a course under one of these names. */
  isNamedByRecords(names: string[]): boolean {
    const any = this.sql(
      'SELECT 1 FROM submissions WHERE course IN (SELECT value FROM json_each(?))',
    );
    return names.length > 0 && any.get(JSON.stringify(names)) !== undefined;
  }

  /**
   * Changes courses' names wherever a record holds them: in its answers, in those that the sender
   * replaced, and in what Undo would put back. No record's version moves.
   */
  renameCourses(renames: Map<string, string>): void {
    if (renames.size === 0) return;
    const renamed = (name: string): string => renames.get(name) ?? name;
    // One statement changes every name at once, so two courses can swap theirs.
    this.sql(
      `UPDATE submissions SET course = new_name.value, answers = json_set(answers, '$.coursename', new_name.value)
       FROM json_each(?) AS new_name WHERE course = new_name.key`,
    ).run(JSON.stringify(Object.fromEntries(renames)));

    this.rewrite<{ coursename: string }[]>('submissions', 'earlier', (earlier) =>
      earlier.map((answers) => ({ ...answers, coursename: renamed(answers.coursename) })),
    );
    this.rewrite<Record<string, string[]>>('history', 'change', (change) => ({
      ...change,
      'answers.coursename': change['answers.coursename']!.map(renamed),
    }));
  }

  /** Rewrites a column of JSON, in the rows where it has a `coursename` key. */
  private rewrite<Value>(table: string, column: string, change: (value: Value) => Value): void {
    const rows = this.sql<{ id: number; json: string }>(
      `SELECT id, ${column} AS json FROM ${table} WHERE instr(${column}, 'coursename":')`,
    ).all();
    const update = this.sql(`UPDATE ${table} SET ${column} = ? WHERE id = ?`);
    for (const { id, json } of rows) update.run(JSON.stringify(change(JSON.parse(json))), id);
  }

  private read<Item>(sql: string, ...values: unknown[]): Item[] {
    return this.sql<{ details: string }>(sql)
      .all(...values)
      .map(({ details }) => JSON.parse(details));
  }

  /** From old names to new. */
  renameClasses(renames: Map<string, string>): void {
    const rename = this.sql(
      `UPDATE submissions SET class = :name, answers = json_set(answers, '$.class', :name),
         version = version + 1 WHERE class = :old`,
    );
    // Undo must lead back to the class by its new name too.
    const inHistory = [0, 1].map((side) => {
      const path = `'$."answers.class"[${side}]'`;
      return this.sql(
        `UPDATE history SET change = json_set(change, ${path}, :name) WHERE change ->> ${path} = :old`,
      );
    });
    for (const [old, name] of renames)
      for (const each of [rename, ...inHistory]) each.run({ old, name });
  }
}
