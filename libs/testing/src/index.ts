export * from './bad-input';
export * from './eventually';
export * from './geocoder-stand-in';
export * from './http-client';
export * from './races';
export * from './service-basics';
export * from './test-service';
export * from './token-issuer';
