import {
  OVERRIDE_ENTRY_PATH,
  overrideOrigin,
  type Registry,
  type RemoteEntry,
} from '@belle-heure/contracts';

const POLL_MS = 1_000;

/**
 * Puts in the registry the remote that `belleheure remote dev` serves, and reloads the page when it
 * is rebuilt. Resolves to its name, or to nothing while that command is not running.
 */
export async function applyOverride(registry: Registry, port: number): Promise<string | undefined> {
  const ask = (): Promise<RemoteEntry | undefined> =>
    fetch(overrideOrigin(port) + OVERRIDE_ENTRY_PATH, { signal: AbortSignal.timeout(3_000) })
      .then((reply) => (reply.ok ? (reply.json() as Promise<RemoteEntry>) : undefined))
      .catch(() => undefined);

  const entry = await ask();
  if (entry) {
    registry.remotes = [entry, ...registry.remotes.filter(({ name }) => name !== entry.name)];
  }
  setInterval(() => {
    if (document.hidden) return;
    void ask().then((latest) => latest && latest.version !== entry?.version && location.reload());
  }, POLL_MS);
  return entry?.name;
}
