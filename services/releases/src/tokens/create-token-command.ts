import { newTokenSchema, PUBLISHER_TOKEN_PREFIX } from '@belle-heure/contracts';
import { parseEnvironment, type Environment } from '@belle-heure/service-kit';
import type { INestApplicationContext } from '@nestjs/common';
import { z } from 'zod';
import { Tokens } from './tokens';

const commandSettings = z.object({
  REMOTE_NAME: newTokenSchema.shape.remote,
  TOKEN_LABEL: newTokenSchema.shape.label.default('Ligne de commande'),
  /** From the launcher, whose commands write to a log that must hold no secret. */
  NEW_TOKEN: z.string().startsWith(PUBLISHER_TOKEN_PREFIX).min(40).optional(),
});

export async function createTokenCommand(
  app: INestApplicationContext,
  env: Environment,
): Promise<void> {
  const { REMOTE_NAME, TOKEN_LABEL, NEW_TOKEN } = parseEnvironment(commandSettings, env);
  const holder = { remote: REMOTE_NAME, label: TOKEN_LABEL };
  const { token } = await app.get(Tokens).create(null, holder, NEW_TOKEN);
  if (!NEW_TOKEN) console.log(token);
}
