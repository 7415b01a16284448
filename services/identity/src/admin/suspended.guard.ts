import { ApiError } from '@belle-heure/service-kit';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { DataSource, IsNull, Not } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { Session } from '../sessions/session.entity';

/** An access token outlives its sign-in: long enough for an admin to undo their own suspension. */
@Injectable()
export class SuspendedGuard implements CanActivate {
  constructor(private readonly dataSource: DataSource) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { actor, routeOptions } = context.switchToHttp().getRequest<FastifyRequest>();
    // The routes of /auth/v1 check the sign-in themselves, with the protocol's own errors.
    if (!actor || routeOptions.url?.startsWith('/auth/')) return true;
    const { manager } = this.dataSource;
    const refused =
      routeOptions.config.access === 'admin'
        ? !(await manager.existsBy(Session, { id: actor.sessionId }))
        : await manager.existsBy(Account, { id: actor.accountId, suspendedAt: Not(IsNull()) });
    if (!refused) return true;
    throw new ApiError(401, 'bad_jwt', 'Votre session a expiré. Veuillez vous reconnecter.');
  }
}
