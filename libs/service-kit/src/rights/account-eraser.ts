import type { EventData } from '@belle-heure/contracts';
import type { CanActivate, ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LessThanOrEqual, type DataSource, type EntityManager } from 'typeorm';
import { lookUp } from '../database/look-up';
import { deadLettersOf } from '../events/queues';
import { ApiError, type Clock } from '../process';
import type { Sweep } from '../service/sweeps';
import type { ErasedAccountRow } from './erased-account-row';

const FIRST_WAIT_MS = 10_000;
/** As long as the queues keep an event. */
const WATCH_MS = 30 * 86_400_000;
const ROUND_SIZE = 100;

export interface ErasedPerson {
  accountId: string;
  /** The establishment that closes with its owner's account. */
  providerId: string | null;
  /** Known on the first pass alone, since it is not kept. */
  verifiedEmail: string | null;
}

/** Each wait is as long as all those before it. */
function nextPassAfter(erasedAt: Date, now: Date): Date | null {
  const ageMs = now.getTime() - erasedAt.getTime();
  return ageMs > WATCH_MS ? null : new Date(now.getTime() + Math.max(ageMs, FIRST_WAIT_MS));
}

/**
 * Erases a service's part of a deleted account, and keeps it erased. As a guard, it refuses the
 * writes of the last tokens of the account, and of its establishment's staff. As a sweep, it erases
 * again, for a request that was already under way or an event that came late.
 */
export abstract class AccountEraser implements Sweep, CanActivate {
  readonly everyMs = 2000;

  constructor(
    private readonly service: string,
    private readonly table: new () => ErasedAccountRow,
    private readonly dataSource: DataSource,
    protected readonly clock: Clock,
  ) {}

  /** Must be safe to repeat. */
  protected abstract erase(manager: EntityManager, person: ErasedPerson): Promise<void>;

  protected async begin(
    manager: EntityManager,
    { id, email, emailVerified, ownedProviderId }: EventData<'identity.account.deleted'>,
  ): Promise<void> {
    const now = this.clock.now();
    const providerId = ownedProviderId ?? null;
    const row = { id, providerId, erasedAt: now, nextPassAt: nextPassAfter(now, now) };
    await manager.createQueryBuilder().insert().into(this.table).values(row).orIgnore().execute();
    // Anyone can sign up with an address that is not theirs.
    await this.pass(manager, {
      accountId: id,
      providerId,
      verifiedEmail: emailVerified ? email : null,
    });
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { actor, method } = context.switchToHttp().getRequest<FastifyRequest>();
    if (!actor || method === 'GET') return true;
    const { accountId: id, providerId } = actor;
    const { tablePath } = this.dataSource.getMetadata(this.table);
    const [erased] = await lookUp<{ id: string }>(
      this.dataSource.manager,
      `SELECT id FROM ${tablePath} WHERE id = $1 OR provider_id = $2`,
      [id, providerId ?? null],
    );
    if (!erased) return true;
    const message = erased.id === id ? 'Ce compte a été supprimé.' : 'Cet établissement a fermé.';
    throw new ApiError(401, 'bad_jwt', message);
  }

  async run(): Promise<void> {
    const now = this.clock.now();
    const due = await this.dataSource.manager.find(this.table, {
      where: { nextPassAt: LessThanOrEqual(now) },
      take: ROUND_SIZE,
    });
    for (const { id, providerId, erasedAt } of due) {
      // Put off first, so that an account whose pass fails holds up no other.
      const { affected } = await this.dataSource.manager.update(
        this.table,
        { id, nextPassAt: LessThanOrEqual(now) },
        { nextPassAt: nextPassAfter(erasedAt, now) },
      );
      if (affected === 0) continue;
      await this.dataSource.transaction((manager) =>
        this.pass(manager, { accountId: id, providerId, verifiedEmail: null }),
      );
    }
  }

  private async pass(manager: EntityManager, person: ErasedPerson): Promise<void> {
    await this.erase(manager, person);
    // A dead tombstone stays: it holds no detail, and is still to be handled.
    await manager.query(
      `DELETE FROM pgboss.job
       WHERE name = $1 AND (strpos(data::text, $2) > 0
           OR (data #>> '{data,id}' = $4 AND data #> '{data,state,closed}' IS NULL)
           OR $3 IN (data #>> '{data,email}', data #>> '{data,state,client,email}'))
         AND data #> '{data,state}' IS DISTINCT FROM 'null'`,
      [deadLettersOf(this.service), person.accountId, person.verifiedEmail, person.providerId],
    );
  }
}
