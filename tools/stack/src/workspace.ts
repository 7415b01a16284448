import { join } from 'node:path';

export const WORKSPACE = join(__dirname, '../../..');
export const DIST = join(WORKSPACE, 'dist');
export const CACHE = join(WORKSPACE, '.cache');
