import { CALENDAR_REFRESH_MINUTES } from '@belle-heure/contracts';
import { Clock, EventPublisher } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { loadSalon } from '../agenda/salon';
import { MINUTE_MS } from '../availability/ranges';
import { AgendaWriter } from '../bookings/agenda-writer';
import { Staff } from '../staff/staff.entity';
import { busyWindow } from './busy-window';
import { CalendarFault } from './calendar-fault';
import { calendarChanged, calendarNotFound } from './calendar-refusals';
import { CalendarSecrets } from './calendar-secrets';
import { OutsideCalendarRow as Row } from './calendar.entities';
import { feedUidSuffix } from './feeds/feed-text';
import { calendarUrl } from './fetching/address-rules';
import { download } from './fetching/download';
import { Network } from './fetching/network';
import { holdRanges } from './hold-ranges';
import { busyTimesOf } from './reading/busy-times';
import { DAY_MS } from './reading/outline';
import { readOutline } from './reading/read-outline';

type Copy = Pick<Row, 'outline' | 'readAt' | 'failure'>;
type Draft = Omit<Row, 'warnings' | 'dueAt'>;

const MAX_TRIES = 3;
const KEPT_DAYS = 9;

/** Whether this failure is the first to come a day or more after an address's last good reading. */
function hasJustStalled({ host, readAt, failure }: Row, failedAt: string): boolean {
  const isStale = (at: string): boolean => Date.parse(at) - readAt.getTime() >= DAY_MS;
  return host !== null && isStale(failedAt) && !(failure && isStale(failure.at));
}

/** Keeps outside calendars and their busy ranges in step. Nothing slow happens under a lock. */
@Injectable()
export class CalendarKeeper {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: AgendaWriter,
    private readonly events: EventPublisher,
    private readonly network: Network,
    private readonly secrets: CalendarSecrets,
    private readonly clock: Clock,
  ) {}

  async read(source: Uint8Array | URL, staffId: string, stop?: AbortSignal): Promise<Copy> {
    const file = source instanceof URL ? await download(source, this.network, { stop }) : source;
    const readAt = this.clock.now();
    // Someone's bookings may come back to us through their own feed, and must not block themselves.
    const options = {
      since: readAt.getTime() - KEPT_DAYS * DAY_MS,
      ownSuffix: feedUidSuffix(staffId),
    };
    return { outline: await readOutline(file, options), readAt, failure: null };
  }

  /** `admit` runs under the agenda's lock, and may refuse. */
  async create(draft: Draft, admit: (manager: EntityManager) => Promise<void>): Promise<void> {
    await this.save(draft, async (manager, derived) => {
      await admit(manager);
      await manager.insert(Row, { ...draft, ...derived });
      return true;
    });
  }

  /** Saves changes, and works the busy times out again for today. A fault changes nothing. */
  async change(id: string, changes: Partial<Copy & Pick<Row, 'countAllDay'>>): Promise<void> {
    for (let tries = 0; tries < MAX_TRIES; tries += 1) {
      const row = await this.find(id);
      const { version } = row;
      const saved = await this.save({ ...row, ...changes }, async (manager, derived) => {
        const columns = { ...changes, ...derived, version: version + 1 };
        return (await manager.update(Row, { id, version }, columns)).affected === 1;
      });
      if (saved) return;
    }
    throw calendarChanged();
  }

  /** Reads an address again, or rolls a file forward. A failure is recorded beside the last good copy. */
  async refresh(id: string, stop?: AbortSignal): Promise<void> {
    const row = await this.find(id);
    try {
      const address = row.sealedAddress && calendarUrl(await this.secrets.open(row.sealedAddress));
      await this.change(
        id,
        address ? await this.read(address, row.staffId, stop) : { failure: null },
      );
    } catch (error) {
      if (!(error instanceof CalendarFault)) throw error;
      if (stop?.aborted) return;
      const failure = { at: this.clock.now().toISOString(), message: error.message };
      if (hasJustStalled(row, failure.at)) await this.announceStall(row, failure.message);
      await this.change(id, { failure }).catch(async (again: unknown) => {
        if (!(again instanceof CalendarFault)) throw again;
        await this.dataSource.manager.update(Row, { id }, { failure, dueAt: this.nextDue(row) });
      });
    }
  }

  async remove({ id, providerId }: Pick<Row, 'id' | 'providerId'>): Promise<void> {
    await this.writer.write(providerId, async ({ manager }) => {
      await manager.delete(Row, { id });
      await this.events.publish(manager, 'booking.agenda.changed', { id: providerId });
    });
  }

  /** Before the failure is recorded, so that a crash repeats it rather than loses it. */
  private announceStall(row: Row, reason: string): Promise<void> {
    const { id, providerId, staffId, name, readAt } = row;
    return this.dataSource.transaction(async (manager) => {
      const { timeZone } = await loadSalon(manager, providerId);
      const { name: staffName } = await manager.findOneByOrFail(Staff, { id: staffId });
      const stall = { id, providerId, name, staffName, timeZone, reason };
      await this.events.publish(manager, 'booking.calendar.stalled', {
        ...stall,
        readAt: readAt.toISOString(),
      });
    });
  }

  private async find(id: string): Promise<Row> {
    const row = await this.dataSource.manager.findOneBy(Row, { id });
    if (!row) throw calendarNotFound();
    return row;
  }

  private nextDue({ host }: Pick<Row, 'host'>): Date {
    const waitMs = host ? CALENDAR_REFRESH_MINUTES * MINUTE_MS : DAY_MS;
    return new Date(this.clock.now().getTime() + waitMs);
  }

  private async save(
    draft: Draft,
    writeRow: (
      manager: EntityManager,
      derived: Pick<Row, 'warnings' | 'dueAt'>,
    ) => Promise<boolean>,
  ): Promise<boolean> {
    const { providerId, outline, countAllDay } = draft;
    const { timeZone } = await loadSalon(this.dataSource.manager, providerId);
    const within = busyWindow(this.clock.now(), timeZone);
    const { ranges, warnings } = await busyTimesOf(outline, { within, timeZone, countAllDay });
    return this.writer.write(providerId, async ({ manager }) => {
      if (!(await writeRow(manager, { warnings, dueAt: this.nextDue(draft) }))) return false;
      if (await holdRanges(manager, draft, ranges)) {
        await this.events.publish(manager, 'booking.agenda.changed', { id: providerId });
      }
      return true;
    });
  }
}
