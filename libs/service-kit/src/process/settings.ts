import { z } from 'zod';

export type Environment = Record<string, string | undefined>;

/** A reason not to start that an operator can act on: it is shown as one line, with no stack. */
export class StartupError extends Error {}

/** An http(s) address, without its trailing slash. */
export const urlSetting = z
  .url({ protocol: /^https?$/ })
  .transform((url) => url.replace(/\/+$/, ''));

/** IP addresses or ranges, separated by commas. */
export const addressesSetting = z
  .string()
  .transform((list) => list.split(',').map((entry) => entry.trim()))
  .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])));

/** Text from which one service derives its signatures or keys. */
export const secretSetting = z.string().min(32, 'expected at least 32 characters');

/** What every process reads. Extend it with the settings of one process. */
export const processSettings = z.object({
  APP_MODE: z.enum(['production', 'local']).default('production'),
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
  METRICS_PORT: z.coerce.number().int().min(1).max(65_535).optional(),
  PUBLIC_URL: urlSetting,
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  RATE_LIMITS: z.enum(['on', 'off']).default('on'),
  DRAIN_SECONDS: z.coerce.number().int().min(0).max(300).optional(),
  CLOCK_FILE: z.string().optional(),
  SILENCE_FILE: z.string().optional(),
});
export type ProcessSettings = z.infer<typeof processSettings>;

/** The only password or key that a stand-in accepts, by which a setting that names one is known. */
export const STAND_IN_CREDENTIAL = 'credential-of-a-stand-in';

function standInSettings(settings: ProcessSettings, env: Environment): string[] {
  return Object.keys(settings)
    .filter((name) => env[name]?.includes(STAND_IN_CREDENTIAL))
    .map((name) => `a stand-in in ${name}`);
}

function localOnlySettings({ RATE_LIMITS, CLOCK_FILE, SILENCE_FILE }: ProcessSettings): string[] {
  return [
    ...(RATE_LIMITS === 'off' ? ['RATE_LIMITS=off'] : []),
    ...(CLOCK_FILE === undefined ? [] : ['CLOCK_FILE']),
    ...(SILENCE_FILE === undefined ? [] : ['SILENCE_FILE']),
  ];
}

/** Parses environment variables. Names every one that is missing or wrong, and never its value. */
export function parseEnvironment<Values>(schema: z.ZodType<Values>, env: Environment): Values {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return name in given ? `${name} is invalid (${message})` : `${name} is missing`;
  });
  throw new StartupError(`Wrong settings: ${faults.join('; ')}.`);
}

export function readSettings<Settings extends ProcessSettings>(
  schema: z.ZodType<Settings>,
  env: Environment = process.env,
): Settings {
  const settings = parseEnvironment(schema, env);
  if (settings.APP_MODE === 'local') return settings;
  const refused = [...localOnlySettings(settings), ...standInSettings(settings, env)];
  if (refused.length > 0) throw new StartupError(`Refused in production: ${refused.join(', ')}.`);
  return settings;
}
