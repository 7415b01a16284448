import { testEngine } from '@belle-heure/local-database';

/** PGlite runs one transaction at a time, so a race there would pass without having happened. */
export const itOnPostgres: jest.It = testEngine() === 'postgres' ? it : xit;
