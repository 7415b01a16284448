export * from './site-content';
export type * from './site-content-shape';
