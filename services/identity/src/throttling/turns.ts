/** Runs the work of one key one after the other, within this process. */
export class Turns {
  private readonly latest = new Map<string, Promise<unknown>>();

  async take<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const turn = (this.latest.get(key) ?? Promise.resolve()).then(work, work);
    this.latest.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.latest.get(key) === turn) this.latest.delete(key);
    }
  }
}
