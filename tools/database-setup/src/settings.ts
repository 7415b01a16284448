import { routesByService } from '@belle-heure/contracts';
import { parseEnvironment, type Environment } from '@belle-heure/service-kit/process';
import { z } from 'zod';

export interface SetupSettings {
  /** As the database's owner, who may create roles. */
  url: string;
  /** Each service's schema has its name. */
  services: { name: string; password: string }[];
}

const passwordSetting = z
  .string()
  .regex(/^[\w-]{16,}$/, 'expected 16 or more letters, digits, - or _, which an address can hold');

const settingOf = (service: string): string => `${service.toUpperCase()}_DATABASE_PASSWORD`;

export function readSetupSettings(env: Environment): SetupSettings {
  const names = Object.keys(routesByService);
  const schema = z.object({
    DATABASE_URL: z.string().regex(/^postgres(ql)?:\/\//, 'expected a postgres:// address'),
    ...Object.fromEntries(names.map((name) => [settingOf(name), passwordSetting])),
  });
  const values = parseEnvironment(schema, env);
  return {
    url: values.DATABASE_URL,
    services: names.map((name) => ({
      name,
      password: String(Reflect.get(values, settingOf(name))),
    })),
  };
}
