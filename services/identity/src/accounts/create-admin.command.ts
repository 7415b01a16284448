import { emailSchema, passwordSchema } from '@belle-heure/contracts';
import { parseEnvironment, type Environment } from '@belle-heure/service-kit';
import type { INestApplicationContext } from '@nestjs/common';
import { z } from 'zod';
import { SignUpService } from './sign-up.service';

// Read from the environment, since other users of a machine can see a command line.
const adminSettings = z.object({ ADMIN_EMAIL: emailSchema, ADMIN_PASSWORD: passwordSchema });

export async function createAdmin(app: INestApplicationContext, env: Environment): Promise<void> {
  const { ADMIN_EMAIL, ADMIN_PASSWORD } = parseEnvironment(adminSettings, env);
  await app.get(SignUpService).createAdmin(ADMIN_EMAIL, ADMIN_PASSWORD);
}
