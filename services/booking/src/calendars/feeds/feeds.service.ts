import { calendarRoutes, type CalendarFeed } from '@belle-heure/contracts';
import { Clock, SETTINGS, type Professional } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, In } from 'typeorm';
import { withAgendaLock } from '../../agenda/agenda-lock';
import { loadSalon } from '../../agenda/salon';
import type { BookingSettings } from '../../config';
import { feedNotFound } from '../calendar-refusals';
import { CalendarSecrets } from '../calendar-secrets';
import { Feed } from '../calendar.entities';
import { requireManaged } from '../managed-staff';
import { findFeedEntries } from './feed-entries';
import { feedText } from './feed-text';

@Injectable()
export class FeedsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly secrets: CalendarSecrets,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: BookingSettings,
  ) {}

  async of(staffIds: string[]): Promise<Map<string, CalendarFeed>> {
    const feeds = await this.dataSource.manager.findBy(Feed, { staffId: In(staffIds) });
    return new Map(feeds.map((feed) => [feed.staffId, this.toView(feed)]));
  }

  /** Under the lock, so that it cannot outlive a deactivation that happens at the same moment. */
  create(pro: Professional, staffId: string): Promise<CalendarFeed> {
    return withAgendaLock(this.dataSource, pro.providerId, async (manager) => {
      await requireManaged(manager, pro, staffId);
      const feed = {
        staffId,
        id: randomUUID(),
        createdBy: pro.accountId,
        createdAt: this.clock.now(),
      };
      await manager.upsert(Feed, feed, ['staffId']);
      return this.toView(feed);
    });
  }

  async revoke(pro: Professional, staffId: string): Promise<void> {
    await requireManaged(this.dataSource.manager, pro, staffId);
    await this.dataSource.manager.delete(Feed, { staffId });
  }

  async read(token: string): Promise<Buffer> {
    const { manager } = this.dataSource;
    const [member] = await manager.query<{ id: string; name: string; providerId: string }[]>(
      `SELECT s.id, s.name, s.provider_id AS "providerId"
       FROM booking.calendar_feed f JOIN booking.staff s ON s.id = f.staff_id
       WHERE f.id = $1 AND s.active AND NOT EXISTS (
         SELECT FROM booking.account_replica WHERE id = f.created_by AND state @> '{"suspended": true}')`,
      [this.secrets.feedIdOf(token)],
    );
    if (!member) throw feedNotFound();
    const salon = await loadSalon(manager, member.providerId);
    const now = this.clock.now();
    const entries = await findFeedEntries(manager, salon, member.id, now);
    return Buffer.from(
      await feedText({ salon, member, now, origin: this.settings.PUBLIC_URL }, entries),
    );
  }

  private toView({ id, createdAt }: Feed): CalendarFeed {
    const url = new URL(calendarRoutes.readCalendarFeed.path, this.settings.PUBLIC_URL);
    url.searchParams.set('token', this.secrets.feedToken(id));
    return { url: url.href, createdAt: createdAt.toISOString() };
  }
}
