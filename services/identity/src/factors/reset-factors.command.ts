import { emailSchema } from '@belle-heure/contracts';
import { parseEnvironment, StartupError, type Environment } from '@belle-heure/service-kit';
import type { INestApplicationContext } from '@nestjs/common';
import { z } from 'zod';
import { FactorsService } from './factors.service';

export async function resetFactors(app: INestApplicationContext, env: Environment): Promise<void> {
  const { ACCOUNT_EMAIL } = parseEnvironment(z.object({ ACCOUNT_EMAIL: emailSchema }), env);
  const found = await app.get(FactorsService).reset(ACCOUNT_EMAIL);
  if (!found) throw new StartupError('No account has this address.');
}
