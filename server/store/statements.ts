import type { Database, Statement } from 'better-sqlite3';

export type Statements = <Row>(sql: string) => Statement<unknown[], Row>;

/** Prepares each statement once, so that its SQL can stand where it is used. */
export function statements(db: Database): Statements {
  const prepared = new Map<string, Statement>();
  return <Row>(sql: string) => {
    if (!prepared.has(sql)) prepared.set(sql, db.prepare(sql));
    return prepared.get(sql) as Statement<unknown[], Row>;
  };
}
