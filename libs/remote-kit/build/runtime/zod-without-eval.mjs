// zod probes for eval as it builds its first object schema, which the CSP reports as a violation.
// This is `z.config({ jitless: true })`, in the form that does not load zod into every page.
const config = Reflect.get(globalThis, '__zod_globalConfig') ?? {};
Reflect.set(globalThis, '__zod_globalConfig', Object.assign(config, { jitless: true }));
