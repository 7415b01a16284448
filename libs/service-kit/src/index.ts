import 'reflect-metadata';

export type { Actor, Professional } from './access/actor';
export { keysFromIdentity } from './access/key-cache';
export { violatedConstraint } from './database/data-source';
export { SqlMigration } from './database/migrations';
export * from './database/paging';
export * from './database/replica';
export * from './events/event-publisher';
export { OnEvent } from './events/on-event';
export { deadLettersOf, inboxOf, type Envelope } from './events/queues';
export * from './geocoding/geocoder';
export * from './http/endpoint';
export * from './process';
export * from './service/definition';
export * from './service/migrate-service';
export * from './service/run-service';
export * from './service/start-service';
export type { Sweep } from './service/sweeps';
