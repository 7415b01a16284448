import {
  ARCHIVES_PATH,
  BUILD_COPIES_PATH,
  LINE_UP_PATH,
  releaseRoutes,
  releaseSchema,
  shellBuildSchema,
} from '@belle-heure/contracts';
import { DamagedRelease } from '@belle-heure/release-archive';
import { invalidFields, notFound } from '@belle-heure/service-kit';
import type { INestApplicationContext } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { DataSource } from 'typeorm';
import { Library } from '../library/library';
import { Rollouts } from '../rollouts/rollouts';
import { BuildCopies } from './build-copies';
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

  const { upload } = releaseRoutes.publishRelease;
  server.post(BUILD_COPIES_PATH, { config: { ...config, upload } }, async ({ body }, reply) => {
    await app
      .get(BuildCopies)
      .keep(body as Buffer)
      .catch((error: unknown) => {
        throw error instanceof DamagedRelease ? invalidFields({ body: error.problems }) : error;
      });
    return reply.code(204).send();
  });

  const shelves = { [ARCHIVES_PATH]: app.get(Library), [BUILD_COPIES_PATH]: app.get(BuildCopies) };
  for (const [path, shelf] of Object.entries(shelves)) {
    server.get(`${path}/:name/:version`, { config }, async ({ params }, reply) => {
      const release = archiveParams.safeParse(params).data;
      const archive = release && (await shelf.archiveOf(release.name, release.version));
      if (!archive) throw notFound();
      return reply.type('application/zip').send(archive);
    });
  }
}
