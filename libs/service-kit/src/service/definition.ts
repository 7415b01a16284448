import type { Route } from '@belle-heure/contracts';
import type { INestApplicationContext, Type } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { PublisherCheck } from '../access/guard';
import type { KeyLoader } from '../access/key-cache';
import type { DatabaseLayout } from '../database/data-source';
import { processSettings, sealingKeySetting, type Advice, type Environment } from '../process';
import type { Replication } from '../rebuild/replication';
import type { Sweep } from './sweeps';

export const databaseSettings = z.object({
  DATABASE_URL: z.string().regex(/^postgres(ql)?:\/\//, 'expected a postgres:// address'),
  DATABASE_POOL_SIZE: z.coerce.number().int().min(1).max(200).default(10),
  LOG_LEVEL: processSettings.shape.LOG_LEVEL,
});

/** What every service reads. Extend it with the settings of one service. */
export const serviceSettings = processSettings.extend({
  ...databaseSettings.shape,
  MESSAGING_PUBLIC_KEY: sealingKeySetting,
});
export type ServiceSettings = z.infer<typeof serviceSettings>;

/** The injection token of a service's settings. */
export const SETTINGS = Symbol('settings');
/** The injection token of its logger, for what happens outside a request. */
export const LOGGER = Symbol('logger');

export interface ServiceDefinition<Settings extends ServiceSettings = ServiceSettings>
  extends DatabaseLayout, Replication {
  settings: z.ZodType<Settings>;
  routes: Record<string, Route>;
  /** It may inject SETTINGS, DataSource, Clock, AuditLog, EventPublisher, Sealer and Silence. */
  module: Type;
  /** The module's providers that have `@OnEvent` methods. */
  eventHandlers?: Type<object>[];
  sweeps?: Type<Sweep>[];
  /** Where the keys that verify access tokens come from. */
  keys(settings: Settings, app: INestApplicationContext): KeyLoader;
  /** For a service that has `publisher` routes. */
  publishers?(app: INestApplicationContext): PublisherCheck;
  /** For /env-check. */
  advise?(settings: Settings): Advice;
  /** Adds Fastify plugins. */
  extendServer?(server: FastifyInstance, app: INestApplicationContext): PromiseLike<unknown>;
  /** One-off tasks, run as `node main.js <name>`. */
  commands?: Record<string, (app: INestApplicationContext, env: Environment) => Promise<void>>;
}
