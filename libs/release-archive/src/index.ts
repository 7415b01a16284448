export { DamagedRelease, openRelease, type OpenedRelease } from './open-release';
export { packRelease, readRelease } from './pack-release';
export { hashOf } from './verify-files';
