import { ACCESS_LEVELS, requiredLine, route } from '@belle-heure/contracts';
import { Controller, Get, Injectable, Module } from '@nestjs/common';
import { EventEmitter, once } from 'node:events';
import { Column, DataSource, Entity, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import {
  Endpoint,
  Input,
  keysFromIdentity,
  OnEvent,
  saveReplica,
  serviceSettings,
  SqlMigration,
  urlSetting,
} from '../src';

const response = z.object({ done: z.boolean() });
const done = { done: true };
const get = (path, access) =>
  route({ method: 'GET', path: `/api/sample/${path}`, summary: path, access, response });

export const routes = {
  ...Object.fromEntries(ACCESS_LEVELS.map((access) => [access, get(access, access)])),
  crash: get('crash', 'public'),
  slow: get('slow', 'public'),
  write: route({
    ...get('notes', 'public'),
    method: 'POST',
    body: z.object({ text: requiredLine(10), tags: z.array(z.int()) }),
  }),
};

/** The slow route says `entered`, then waits for `release`. */
export const slowRoute = new EventEmitter();

@Entity('copy')
class Copy {
  @PrimaryColumn('uuid') id;
  @Column('integer') version;
  @Column('jsonb', { nullable: true }) state;
}

class Copies1798156800000 extends SqlMigration {
  sql = 'CREATE TABLE sample.copy (id uuid PRIMARY KEY, version integer NOT NULL, state jsonb)';
}

@Controller()
class SampleController {
  constructor(private readonly dataSource: DataSource) {}

  @Endpoint(routes.public) anyone() {
    return done;
  }
  @Endpoint(routes['first-factor']) firstFactor() {
    return done;
  }
  @Endpoint(routes['signed-in']) signedIn() {
    return done;
  }
  @Endpoint(routes.team) team() {
    return done;
  }
  @Endpoint(routes.owner) owner() {
    return done;
  }
  @Endpoint(routes.admin) admin() {
    return done;
  }
  @Endpoint(routes.publisher) publisher() {
    return done;
  }
  @Get('/api/sample/undeclared') undeclared() {
    return done;
  }

  @Endpoint(routes.write)
  write(@Input() { body }) {
    return { done: Object.keys(body).length === 2 };
  }

  @Endpoint(routes.crash)
  crash() {
    return this.dataSource.query('SELECT $1 FROM sample.missing', ['a private parameter']);
  }

  @Endpoint(routes.slow)
  async slow() {
    const released = once(slowRoute, 'release');
    slowRoute.emit('entered');
    await released;
    await this.dataSource.query('SELECT 1');
    return done;
  }
}

@Injectable()
export class Copier {
  refusedTitle = 'poison';

  @OnEvent('catalogue.service.changed')
  async copy(manager, event) {
    await saveReplica(manager, Copy, event);
    if (event.state?.title === this.refusedTitle) throw new Error('Cannot copy this one.');
  }
}

@Module({ controllers: [SampleController], providers: [Copier] })
class SampleModule {}

export const sampleService = {
  name: 'sample',
  settings: serviceSettings.extend({ IDENTITY_URL: urlSetting }),
  routes,
  module: SampleModule,
  entities: [Copy],
  migrations: [Copies1798156800000],
  eventHandlers: [Copier],
  replicas: { 'catalogue.service.changed': [Copy] },
  keys: ({ IDENTITY_URL }) => keysFromIdentity(IDENTITY_URL),
  extendServer: async (server) => server.get('/api/sample/outside-nest', () => done),
};
