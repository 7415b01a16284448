import { eventSchemas, type EventData, type EventName } from '@belle-heure/contracts';
import { createTestDatabase, findTraces, type TestDatabase } from '@belle-heure/local-database';
import {
  EventPublisher,
  inboxOf,
  migrateService,
  startService,
  type Environment,
  type RunningService,
  type ServiceDefinition,
} from '@belle-heure/service-kit';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PgBoss } from 'pg-boss';
import { DataSource } from 'typeorm';
import { eventually } from './eventually';
import { HttpClient } from './http-client';
import { TEST_KEYS } from './sealed';
import { TokenIssuer, type TestProfessional, type TestUser } from './token-issuer';

/** Monday 1 March 2027, 08:00 in Paris: where every test's clock starts. */
export const TEST_START = '2027-03-01T07:00:00Z';
export const TEST_ORIGIN = 'http://site.test';

/** Subscribed to every event and never consumed, so that tests can read what was published. */
const WITNESS_QUEUE = 'witness';

/** One real service, on its own database, with the rest of the system played by the test. */
export class TestService extends HttpClient {
  readonly tokens = new TokenIssuer();
  readonly logs: string[] = [];
  running!: RunningService;
  env: Environment = {};
  private database!: TestDatabase;
  private folder = '';

  constructor(
    readonly definition: ServiceDefinition,
    private readonly settings: Environment = {},
  ) {
    super();
  }

  get dataSource(): DataSource {
    return this.running.app.get(DataSource);
  }

  async start(): Promise<void> {
    this.database = await createTestDatabase();
    this.folder = mkdtempSync(join(tmpdir(), 'belle-heure-test-'));
    this.setClock(TEST_START);
    this.env = {
      APP_MODE: 'local',
      PORT: '0',
      PUBLIC_URL: TEST_ORIGIN,
      DATABASE_URL: this.database.url,
      CLOCK_FILE: join(this.folder, 'clock'),
      SILENCE_FILE: join(this.folder, 'silence'),
      FILES_DIR: join(this.folder, 'files'),
      IDENTITY_URL: await this.tokens.start(),
      GEOCODER_URL: 'off',
      SMTP_URL: 'off',
      BOOKING_SECRET: 'a secret for tests, and only for tests',
      VOUCHER_SECRET: 'another secret for tests, and only for tests',
      ...TEST_KEYS,
      ...this.settings,
    };
    await migrateService(this.definition, this.env);
    await this.addWitness();
    await this.serve();
  }

  async serve(): Promise<void> {
    const destination = { write: (line: string) => void this.logs.push(line) };
    this.running = await startService(this.definition, this.env, destination);
    this.url = `http://127.0.0.1:${this.running.port}`;
  }

  async stop(): Promise<void> {
    this.tokens.stop();
    await this.running.stop();
    await this.database.drop();
    rmSync(this.folder, { recursive: true });
  }

  setClock(instant: string): void {
    const file = join(this.folder, 'clock');
    writeFileSync(`${file}.next`, String(Date.parse(instant) - Date.now()));
    renameSync(`${file}.next`, file);
  }

  /** Runs `work` as if the demo were being loaded. */
  async silently<Result>(work: () => Promise<Result>): Promise<Result> {
    const marker = join(this.folder, 'silence');
    writeFileSync(marker, '');
    try {
      return await work();
    } finally {
      rmSync(marker);
    }
  }

  sql<Row>(query: string, parameters?: unknown[]): Promise<Row[]> {
    return this.dataSource.query(query, parameters);
  }

  /** Publishes an event as another service would, and waits until it has been handled. */
  async receive<Name extends EventName>(name: Name, data: EventData<Name>): Promise<void> {
    const events = this.running.app.get(EventPublisher);
    await this.dataSource.transaction((manager) => events.publish(manager, name, data));
    await eventually(async () => {
      const waiting = await this.sql(
        `SELECT output FROM pgboss.job WHERE name = $1 AND state < 'completed'`,
        [inboxOf(this.definition.name)],
      );
      if (waiting.length > 0) throw new Error(`Events still waiting: ${JSON.stringify(waiting)}`);
    });
  }

  /** The events published about one entity, by version. */
  published<Name extends EventName>(name: Name, id: string): Promise<EventData<Name>[]> {
    return this.witnessed(name, 'id', id);
  }

  /** The events that asked for a mail to one address, oldest first. */
  publishedTo<Name extends EventName>(name: Name, email: string): Promise<EventData<Name>[]> {
    return this.witnessed(name, 'email', email);
  }

  protected async witnessed<Name extends EventName>(
    name: Name,
    field: string,
    value: string,
  ): Promise<EventData<Name>[]> {
    const rows = await this.sql<{ event: unknown }>(
      `SELECT data -> 'data' AS event FROM pgboss.job
       WHERE name = $1 AND data ->> 'name' = $2 AND data -> 'data' ->> $3::text = $4
       ORDER BY data -> 'data' -> 'version', created_on`,
      [WITNESS_QUEUE, name, field, value],
    );
    return rows.map(({ event }) => eventSchemas[name].parse(event) as EventData<Name>);
  }

  /** Everything that the service has stored or published, to show that a request changed nothing. */
  async contents(): Promise<unknown> {
    const tables = this.dataSource.entityMetadatas.map(
      ({ tablePath, tableName }) =>
        `(SELECT jsonb_agg(t ORDER BY t::text) FROM ${tablePath} t) AS "${tableName}"`,
    );
    const events = `(SELECT count(*) FROM pgboss.job WHERE name = $1) AS events`;
    return this.sql(`SELECT ${[...tables, events].join(', ')}`, [WITNESS_QUEUE]);
  }

  /** The tables that hold any of these details. */
  traces(...details: string[]): Promise<string[]> {
    return findTraces((query, parameters) => this.sql(query, parameters), details);
  }

  /** Tells the service, as identity would, that an owner's account is deleted. */
  async closeEstablishment({
    accountId: id,
    username,
    providerId,
  }: TestProfessional): Promise<void> {
    const owner = { id, email: `${username}@test.example`, emailVerified: true };
    await this.receive('identity.account.deleted', { ...owner, ownedProviderId: providerId });
    await this.receive('identity.account.changed', { id, version: 1000, state: null });
    await this.receive('identity.provider.registered', { id: providerId, version: 2, state: null });
  }

  /** Tells the service, as identity would, that an account is deleted. */
  async deleteAccount({ accountId: id, username }: TestUser, emailVerified = true): Promise<void> {
    const email = `${username}@test.example`;
    await this.receive('identity.account.deleted', { id, email, emailVerified });
    await this.receive('identity.account.changed', { id, version: 1000, state: null });
  }

  private async addWitness(): Promise<void> {
    const boss = new PgBoss({
      connectionString: this.database.url,
      supervise: false,
      schedule: false,
    });
    await boss.start();
    await boss.createQueue(WITNESS_QUEUE);
    for (const event of Object.keys(eventSchemas)) await boss.subscribe(event, WITNESS_QUEUE);
    await boss.stop({ graceful: false });
  }
}

/** Runs a service for the length of a test file, with the clock put back before each test. */
export function serviceUnderTest(
  definition: ServiceDefinition,
  settings?: Environment,
): TestService {
  const service = new TestService(definition, settings);
  beforeAll(() => service.start(), 120_000);
  beforeEach(() => service.setClock(TEST_START));
  afterAll(() => service.stop());
  return service;
}
