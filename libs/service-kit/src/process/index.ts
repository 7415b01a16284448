// What every server process needs. It loads neither Nest nor a database driver.
export * from './api-error';
export * from './clock';
export { httpRefusal, sendError } from './error-reply';
export * from './health';
export { createHttpServer, listen, MAX_BODY_BYTES, REQUEST_ID_HEADER } from './http-server';
export * from './logger';
export * from './run-process';
export { newSealingKeys, publicKeyOf, sealingKeySetting, type SealingKeys } from './sealing-keys';
export * from './settings';
export * from './silence';
export { requireUpgrade, routeUpgrades, takeSocket } from './upgrades';
export * from './uploads';
export { smsPrefixesSetting } from './sms-prefixes';
export * from './process-report';
