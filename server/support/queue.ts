/** Runs tasks one at a time, in the order they were added. A failure does not stop later tasks. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<T>(task: () => Promise<T>): Promise<T> {
    const result = this.last.then(task);
    this.last = result.catch(() => {});
    return result;
  }

  /** Resolves when every task added so far has ended. */
  async drained(): Promise<void> {
    await this.last;
  }
}
