/** Like Promise.all, but rejects only once every task has ended, so that none runs on unseen. */
export async function allFinished(tasks: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(tasks);
  await Promise.all(tasks);
}
