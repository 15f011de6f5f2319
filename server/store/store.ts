import type { Database } from 'better-sqlite3';
import { Catalogue } from './catalogue';
import { statements } from './database';
import { StoredFacts } from './facts';
import { RecordHistory } from './history';
import { Lists } from './lists';
import { Outbox } from './outbox';
import { Payments, type Payment } from './payments';
import { Submissions, type Submission } from './submissions';

/** The database's tables. The rules for changing them are in server/enrolment. */
export class Store {
  readonly submissions: Submissions;
  readonly lists: Lists;
  readonly history: RecordHistory;
  readonly payments: Payments;
  readonly outbox: Outbox;
  readonly catalogue: Catalogue;
  readonly facts: StoredFacts;

  constructor(readonly db: Database) {
    const sql = statements(db);
    this.submissions = new Submissions(sql);
    this.lists = new Lists(sql, this.submissions);
    this.history = new RecordHistory(sql);
    this.payments = new Payments(sql);
    this.outbox = new Outbox(sql);
    this.catalogue = new Catalogue(sql);
    this.facts = new StoredFacts(sql);
  }

  /** Makes all of the changes in one transaction, or none of them. */
  commit<T>(changes: () => T): T {
    return this.db.transaction(changes).immediate();
  }

  /**
   * Deletes records with all that belongs to them, and any `payments` that match no record.
   * Scraps stay in the file until `clearTraces` has run.
   */
  delete(records: Pick<Submission, 'id' | 'reference'>[], payments: Payment[] = []): void {
    if (records.length + payments.length === 0) return;
    this.commit(() => {
      const quoting = records.flatMap(({ reference }) => this.payments.unmatchedQuoting(reference));
      for (const { id } of [...payments, ...quoting]) this.payments.delete(id);
      for (const { id } of records) this.submissions.delete(id);
      this.facts.set('deleted-at', Date.now());
    });
  }
}
