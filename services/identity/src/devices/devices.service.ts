import { MAX_LISTED_DEVICES, type Device } from '@belle-heure/contracts';
import { Clock, notFound, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, MoreThanOrEqual, Not } from 'typeorm';
import { SESSION_IDLE_SECONDS } from '../sessions/refresh-token';
import { Session } from '../sessions/session.entity';
import { SessionsService } from '../sessions/sessions.service';
import { describeDevice } from './describe-device';

@Injectable()
export class DevicesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sessions: SessionsService,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor): Promise<Device[]> {
    const { manager } = this.dataSource;
    const current = await this.sessions.requireOpen(manager, actor);
    const idleSince = new Date(this.clock.now().getTime() - SESSION_IDLE_SECONDS * 1000);
    const others = await manager.find(Session, {
      where: {
        accountId: actor.accountId,
        id: Not(current.id),
        refreshedAt: MoreThanOrEqual(idleSince),
      },
      order: { refreshedAt: 'DESC' },
      take: MAX_LISTED_DEVICES - 1,
    });
    return [current, ...others].map((session) => ({
      id: session.id,
      ...describeDevice(session.userAgent),
      current: session === current,
      signedInAt: session.createdAt.toISOString(),
      lastUsedAt: session.refreshedAt.toISOString(),
    }));
  }

  async revoke(actor: Actor, id: string): Promise<void> {
    const { manager } = this.dataSource;
    const { accountId } = await this.sessions.requireOpen(manager, actor);
    const { affected } = await manager.delete(Session, { id, accountId });
    if (!affected) throw notFound();
  }
}
