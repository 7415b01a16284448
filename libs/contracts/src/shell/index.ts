export * from './page';
export * from './parcels';
export * from './registry';
export * from './release';
export * from './server-rendering';
export * from './shell-api';
export * from './map-tiles';
export * from './env-check-paths';
