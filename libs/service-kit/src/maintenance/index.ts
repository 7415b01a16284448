// What the operator's commands need. It loads neither Nest nor TypeORM.
export * from '../events/dead-letters';
export * from '../events/describe-dead-letters';
export * from '../storage/folder-storage';
export * from '../storage/open-storage';
export type { Storage } from '../storage/storage';
