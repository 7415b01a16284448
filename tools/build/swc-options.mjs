/**
 * How server code is compiled, for bundles and for tests. Nest injects by constructor type, which
 * needs decorator metadata; SWC emits it and esbuild does not.
 * @type {import('@swc/core').Options}
 */
export const swcOptions = {
  swcrc: false,
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
    keepClassNames: true,
  },
};
