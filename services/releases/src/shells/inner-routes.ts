import {
  ARCHIVES_PATH,
  LINE_UP_PATH,
  releaseSchema,
  shellBuildSchema,
} from '@belle-heure/contracts';
import { invalidFields, notFound } from '@belle-heure/service-kit';
import type { INestApplicationContext } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { DataSource } from 'typeorm';
import { Library } from '../library/library';
import { Rollouts } from '../rollouts/rollouts';
import { noteBuild } from './seen-build.entity';

const archiveParams = releaseSchema.pick({ name: true, version: true });

/** For the shell's servers, which ask every two seconds: hence the quiet log. */
export function addInnerRoutes(server: FastifyInstance, app: INestApplicationContext): void {
  const config = { access: 'public' } as const;

  server.post(LINE_UP_PATH, { config, logLevel: 'warn' }, async ({ body }) => {
    const build = shellBuildSchema.safeParse(body).data;
    if (!build) throw invalidFields({});
    await noteBuild(app.get(DataSource).manager, build);
    return app.get(Rollouts).lineUp();
  });

  server.get(`${ARCHIVES_PATH}/:name/:version`, { config }, async ({ params }, reply) => {
    const release = archiveParams.safeParse(params).data;
    const archive = release && (await app.get(Library).archiveOf(release.name, release.version));
    if (!archive) throw notFound();
    return reply.type('application/zip').send(archive);
  });
}
