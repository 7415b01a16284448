import { ANYONE } from './outcomes';
import type { Table } from './table';

export const GATEWAY: Table = {
  'GET /healthz': ANYONE,
  'GET /readyz': ANYONE,
  'GET /api/openapi.json': ANYONE,
  'GET /api/map-tiles': ANYONE,
  // Only an admin's answer has details: env-check.spec.ts shows it.
  'GET /api/env-check': ANYONE,
};
