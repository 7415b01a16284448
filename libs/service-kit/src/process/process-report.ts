import type { ProcessReport, SettingStatus } from '@belle-heure/contracts';
import { z } from 'zod';
import { previewOf } from './setting-preview';
import type { Environment } from './settings';

/** Written into each bundle by the build. */
declare const BUNDLE_VERSION: string | undefined;

/** What /env-check should say of a process, beyond the state of its settings. */
export interface Advice {
  /** Optional settings without which a feature does not work. */
  needed?: string[];
  /** In English. */
  warnings?: string[];
}

function namesOf(schema: z.core.$ZodType): string[] {
  if (schema instanceof z.ZodPipe) return namesOf(schema.out);
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}

/** It covers the settings that the process reads, and nothing else of its environment. */
export function reportProcess<Settings extends object>(
  schema: z.ZodType<Settings>,
  settings: Settings,
  env: Environment,
  { needed = [], warnings = [] }: Advice = {},
): ProcessReport {
  const statusOf = (name: string): SettingStatus => {
    const hasValue = Boolean(env[name]?.trim());
    return {
      exists: env[name] !== undefined,
      hasValue,
      preview: previewOf(name, Reflect.get(settings, name), hasValue ? env[name] : undefined),
      needed: needed.includes(name),
    };
  };
  const names = namesOf(schema).sort();
  return {
    version: typeof BUNDLE_VERSION === 'string' ? BUNDLE_VERSION : 'unbundled',
    envStatus: Object.fromEntries(names.map((name) => [name, statusOf(name)])),
    warnings,
  };
}
