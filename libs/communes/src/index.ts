export * from './communes';
export * from './find-communes';
