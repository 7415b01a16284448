import { identityRoutes } from '@belle-heure/contracts';
import { createLocalJWKSet, type JSONWebKeySet, type JWTVerifyGetKey } from 'jose';
import { unavailable, type Logger } from '../process';

export type KeyLoader = () => Promise<JSONWebKeySet>;

const MAX_AGE_MS = 5 * 60_000;
const COOLDOWN_MS = 1000;

export function keysFromIdentity(identityUrl: string): KeyLoader {
  return async () => {
    const { path, response } = identityRoutes.getKeys;
    const reply = await fetch(identityUrl + path, { signal: AbortSignal.timeout(3000) });
    return response.parse(await reply.json());
  };
}

/**
 * The keys that verify access tokens. Unlike jose's remote set, it keeps the last good ones for as
 * long as identity is down, so that signed-in people carry on.
 */
export class KeyCache {
  private known?: { ids: Set<string | undefined>; select: JWTVerifyGetKey };
  private attempt = { at: -Infinity, succeeded: Promise.resolve(false) };

  constructor(
    private readonly load: KeyLoader,
    private readonly logger: Logger,
  ) {}

  readonly getKey: JWTVerifyGetKey = async (header, token) => {
    if (this.known?.ids.has(header.kid)) void this.refresh(MAX_AGE_MS);
    else if (!(await this.refresh(this.known ? COOLDOWN_MS : 0))) throw unavailable();
    if (!this.known) throw unavailable();
    return this.known.select(header, token);
  };

  /** Loads the keys, unless the last attempt is more recent than `unlessWithinMs`. */
  refresh(unlessWithinMs = 0): Promise<boolean> {
    if (performance.now() - this.attempt.at >= unlessWithinMs) {
      this.attempt = { at: performance.now(), succeeded: this.replaceKeys() };
    }
    return this.attempt.succeeded;
  }

  private async replaceKeys(): Promise<boolean> {
    try {
      const set = await this.load();
      this.known = { ids: new Set(set.keys.map(({ kid }) => kid)), select: createLocalJWKSet(set) };
      return true;
    } catch (err) {
      this.logger.warn({ err }, 'could not load the signing keys');
      return false;
    }
  }
}
