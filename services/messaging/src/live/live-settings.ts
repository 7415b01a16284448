import { z } from 'zod';

export const liveSettings = {
  /** Below the idle time-out of every proxy in front. The gateway's own allows up to 45. */
  LIVE_HEARTBEAT_SECONDS: z.coerce.number().min(0.1).max(45).default(25),
  LIVE_MAX_SOCKETS: z.coerce.number().int().min(1).default(10_000),
};
