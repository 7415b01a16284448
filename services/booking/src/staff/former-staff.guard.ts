import type { EventData } from '@belle-heure/contracts';
import { ApiError, OnEvent } from '@belle-heure/service-kit';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { DataSource, type EntityManager } from 'typeorm';
import { endCalendarAccess } from '../calendars/forget-calendars';

/** An access token outlives its sign-in by some minutes: long enough to empty an agenda. */
@Injectable()
export class FormerStaffGuard implements CanActivate {
  constructor(private readonly dataSource: DataSource) {}

  @OnEvent('identity.staff-access.ended')
  async remember(
    manager: EntityManager,
    { id, sessionIds, staffId }: EventData<'identity.staff-access.ended'>,
  ): Promise<void> {
    await endCalendarAccess(manager, id, staffId);
    await manager.query(
      'INSERT INTO booking.ended_session SELECT unnest($1::uuid[]) ON CONFLICT DO NOTHING',
      [sessionIds],
    );
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { actor } = context.switchToHttp().getRequest<FastifyRequest>();
    if (actor?.providerRole !== 'staff') return true;
    const reasons = await this.dataSource.query<unknown[]>(
      `SELECT id FROM booking.ended_session WHERE id = $1
       UNION ALL SELECT id FROM booking.staff WHERE id = $2 AND NOT active`,
      [actor.sessionId, actor.staffId],
    );
    if (reasons.length === 0) return true;
    throw new ApiError(401, 'bad_jwt', 'Votre accès à cet établissement a pris fin.');
  }
}
