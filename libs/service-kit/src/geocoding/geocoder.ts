import type { Position } from '@belle-heure/contracts';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { urlSetting } from '../process';

export const geocoderSettings = {
  /** The national address service, or `off`. */
  GEOCODER_URL: z.union([z.literal('off'), urlSetting]).default('https://data.geopf.fr/geocodage'),
  GEOCODER_TIMEOUT_MS: z.coerce.number().int().min(50).max(10_000).default(1500),
};
export type GeocoderSettings = z.infer<z.ZodObject<typeof geocoderSettings>>;

export interface GeocodedAddress {
  label: string;
  /** False for a whole commune. */
  isStreet: boolean;
  /** The arrondissement's, in Paris, Lyon and Marseille. */
  communeCode: string;
  position: Position;
}

const replySchema = z.object({
  features: z.array(
    z.object({
      geometry: z.object({ coordinates: z.tuple([z.number(), z.number()]) }),
      properties: z.object({
        label: z.string(),
        citycode: z.string(),
        type: z.string().optional(),
      }),
    }),
  ),
});

const PAUSE_AFTER_FAILURE_MS = 10_000;
const LONGEST_PAUSE_MS = 300_000;

/** The national geocoder, behind a cache. It never rejects, and never keeps a caller waiting long. */
export class Geocoder {
  private pausedUntil = 0;
  private readonly cache = new LRUCache<string, GeocodedAddress[]>({
    max: 5000,
    ttl: 86_400_000,
    ignoreFetchAbort: true,
    fetchMethod: (query) => this.ask(query),
  });

  constructor(private readonly settings: GeocoderSettings) {}

  get isOff(): boolean {
    return this.settings.GEOCODER_URL === 'off';
  }

  /** Up to five matches, best first; undefined when the service cannot be had. */
  async search(text: string): Promise<GeocodedAddress[] | undefined> {
    if (this.isOff) return undefined;
    // It takes 3 to 200 characters that start with a letter or a digit.
    const query = text
      .toLowerCase()
      .replace(/^[^\p{L}\p{N}]+/u, '')
      .slice(0, 200)
      .trim();
    return query.length < 3 ? [] : this.cache.fetch(query);
  }

  private async ask(q: string): Promise<GeocodedAddress[] | undefined> {
    if (performance.now() < this.pausedUntil) return undefined;
    const { GEOCODER_URL, GEOCODER_TIMEOUT_MS } = this.settings;
    try {
      const reply = await fetch(
        `${GEOCODER_URL}/search?${new URLSearchParams({ q, limit: '5' }).toString()}`,
        { signal: AbortSignal.timeout(GEOCODER_TIMEOUT_MS) },
      );
      const body = await reply.text();
      if (reply.status === 400) return [];
      if (!reply.ok) return this.pause(Number(reply.headers.get('retry-after')) * 1000);
      return replySchema.parse(JSON.parse(body)).features.map(({ geometry, properties }) => ({
        label: properties.label,
        isStreet: properties.type !== 'municipality',
        communeCode: properties.citycode,
        position: { longitude: geometry.coordinates[0], latitude: geometry.coordinates[1] },
      }));
    } catch {
      return this.pause();
    }
  }

  /** So that a service that is down or limiting us delays one request, not each of them. */
  private pause(askedMs = 0): undefined {
    const pauseMs = Math.min(askedMs || PAUSE_AFTER_FAILURE_MS, LONGEST_PAUSE_MS);
    this.pausedUntil = performance.now() + pauseMs;
    return undefined;
  }
}
