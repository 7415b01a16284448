export { DamagedRelease, openRelease, type OpenedRelease } from './open-release';
export { packFolder, packRelease, readRelease } from './pack-release';
export { hashOf } from './verify-files';
