// zod probes for eval as it builds its first object schema, which the CSP reports as a violation.
import { config } from 'zod/v4';

config({ jitless: true });

export * from 'zod/v4';
