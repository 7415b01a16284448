import {
  MAX_OUTSIDE_CALENDARS,
  type calendarRoutes,
  type OutsideCalendar,
  type ResponseOf,
} from '@belle-heure/contracts';
import { Clock, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, type EntityManager } from 'typeorm';
import { loadSalon } from '../agenda/salon';
import { CalendarFault } from './calendar-fault';
import { CalendarKeeper } from './calendar-keeper';
import { calendarNotFound, tooManyCalendars } from './calendar-refusals';
import { CalendarSecrets } from './calendar-secrets';
import { findCalendarViews } from './calendar-views';
import { OutsideCalendarRow as Row } from './calendar.entities';
import { FeedsService } from './feeds/feeds.service';
import { calendarUrl } from './fetching/address-rules';
import { manages, requireManaged } from './managed-staff';
import { ReadingTurns } from './reading-turns';

interface NewCalendar {
  staffId: string;
  name?: string | null;
  countAllDay?: boolean;
}

type Found = Pick<Row, 'id' | 'providerId' | 'staffId' | 'host'>;

@Injectable()
export class CalendarsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly keeper: CalendarKeeper,
    private readonly feeds: FeedsService,
    private readonly secrets: CalendarSecrets,
    private readonly turns: ReadingTurns,
    private readonly clock: Clock,
  ) {}

  async list(pro: Professional): Promise<ResponseOf<typeof calendarRoutes.listCalendars>> {
    const { manager } = this.dataSource;
    const { timeZone, staff } = await loadSalon(manager, pro.providerId);
    const managed = staff.filter(({ id, active }) => active && manages(pro, id));
    const ids = managed.map(({ id }) => id);
    const feeds = await this.feeds.of(ids);
    const calendars = await findCalendarViews(manager, ids, this.clock.now());
    const members = managed.map(({ id, name }) => ({
      staffId: id,
      name,
      feed: feeds.get(id) ?? null,
      calendars: calendars.filter(({ staffId }) => staffId === id),
    }));
    return { timeZone, members };
  }

  /** `given` is a file, or an address. */
  async add(
    pro: Professional,
    request: NewCalendar,
    given: Uint8Array | string,
  ): Promise<OutsideCalendar> {
    const { providerId, accountId } = pro;
    const { staffId, name, countAllDay = false } = request;
    const admit = async (manager: EntityManager): Promise<void> => {
      await requireManaged(manager, pro, staffId);
      if ((await manager.countBy(Row, { staffId })) >= MAX_OUTSIDE_CALENDARS)
        throw tooManyCalendars();
    };
    await admit(this.dataSource.manager);
    const source = typeof given === 'string' ? calendarUrl(given) : given;
    const address = source instanceof URL ? source : null;
    return this.turns.take(providerId, async () => {
      const draft = {
        ...(await this.keeper.read(source, staffId)),
        id: randomUUID(),
        providerId,
        staffId,
        name: name ?? 'Agenda personnel',
        host: address?.hostname ?? null,
        sealedAddress: address && (await this.secrets.seal(address)),
        countAllDay,
        version: 1,
        createdBy: accountId,
        createdAt: this.clock.now(),
      };
      await this.keeper.create(draft, admit);
      return this.view(draft);
    });
  }

  replaceFile(pro: Professional, id: string, file: Uint8Array): Promise<OutsideCalendar> {
    return this.rework(pro, id, async ({ host, staffId }) => {
      if (host) throw new CalendarFault('Cet agenda est lu à son adresse, et non dans un fichier.');
      await this.keeper.change(id, await this.keeper.read(file, staffId));
    });
  }

  refresh(pro: Professional, id: string): Promise<OutsideCalendar> {
    return this.rework(pro, id, () => this.keeper.refresh(id));
  }

  countAllDay(pro: Professional, id: string, countAllDay: boolean): Promise<OutsideCalendar> {
    return this.rework(pro, id, () => this.keeper.change(id, { countAllDay }));
  }

  async remove(pro: Professional, id: string): Promise<void> {
    await this.keeper.remove(await this.find(pro, id));
  }

  private async rework(
    pro: Professional,
    id: string,
    work: (calendar: Found) => Promise<void>,
  ): Promise<OutsideCalendar> {
    const calendar = await this.find(pro, id);
    await this.turns.take(pro.providerId, () => work(calendar));
    return this.view(calendar);
  }

  private async find(pro: Professional, id: string): Promise<Found> {
    const found = await this.dataSource.manager.findOne(Row, {
      select: { id: true, providerId: true, staffId: true, host: true },
      where: { id, providerId: pro.providerId },
    });
    if (!found || !manages(pro, found.staffId)) throw calendarNotFound();
    return found;
  }

  private async view({ id, staffId }: Found): Promise<OutsideCalendar> {
    const views = await findCalendarViews(this.dataSource.manager, [staffId], this.clock.now());
    const view = views.find((one) => one.id === id);
    if (!view) throw calendarNotFound();
    return view;
  }
}
