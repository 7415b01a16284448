import type { Registry } from '@belle-heure/contracts';
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';

export const MOUNT_TIMEOUT_MS = 10_000;

/** Tells Module Federation where the remotes are. Nothing is downloaded yet. */
export function declareRemotes({ remotes }: Registry): void {
  registerRemotes(
    remotes.map(({ name, manifest }) => ({ name, entry: new URL(manifest, location.href).href })),
  );
}

/** `id` is a remote's name, then the path that it exposes: `mf-marketplace/app`. */
export async function loadExposed<Exposed>(id: string): Promise<Exposed> {
  const exposed = await loadRemote<Exposed>(id);
  if (!exposed) throw new Error(`${id} is not exposed.`);
  return exposed;
}
