import { BUILD_ID_PATH } from '@belle-heure/contracts';

const POLL_MS = 1_000;

/** Watch mode. Polling, unlike an open stream, carries on through a restart of the servers. */
export function reloadOnRebuild(buildId: string): void {
  async function check(): Promise<void> {
    const response = await fetch(BUILD_ID_PATH);
    if (response.ok && (await response.text()) !== buildId) location.reload();
  }
  setInterval(() => {
    if (!document.hidden) check().catch(() => undefined);
  }, POLL_MS);
}
