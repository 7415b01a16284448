import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, LessThanOrEqual } from 'typeorm';
import { AgendaWriter } from '../bookings/agenda-writer';
import { BookingAnnouncer } from '../bookings/booking-announcer';
import { Booking } from '../bookings/booking.entity';
import type { LockedAgenda } from '../bookings/locked-agenda';

/** Asks for the reminders and the invitations to review that have come due. */
@Injectable()
export class FollowUpsSweep implements Sweep {
  readonly everyMs = 2000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: AgendaWriter,
    private readonly announcer: BookingAnnouncer,
    private readonly clock: Clock,
  ) {}

  async run(): Promise<void> {
    const due = await this.dataSource.query<{ id: string }[]>(
      `SELECT provider_id AS id FROM booking.booking
       WHERE reminder_due_at <= $1 OR invitation_due_at <= $1
       GROUP BY provider_id ORDER BY random() LIMIT 200`,
      [this.clock.now()],
    );
    // Under the agenda's lock, a booking cannot move between being read and being announced.
    for (const { id } of due) {
      await this.writer.write(id, async (agenda) => {
        await this.remind(agenda);
        await this.invite(agenda);
      });
    }
  }

  private async remind(agenda: LockedAgenda): Promise<void> {
    const { manager, salon, now } = agenda;
    const due = { providerId: salon.id, reminderDueAt: LessThanOrEqual(now) };
    for (const booking of await manager.findBy(Booking, due)) {
      // After an outage, a visit may have begun.
      if (booking.startsAt > now)
        await this.announcer.cameDue(agenda, 'booking.reminder.due', booking);
    }
    await manager.update(Booking, due, { reminderDueAt: null });
  }

  private async invite(agenda: LockedAgenda): Promise<void> {
    const { manager, salon, now } = agenda;
    const due = { providerId: salon.id, invitationDueAt: LessThanOrEqual(now) };
    for (const booking of await manager.findBy(Booking, due)) {
      await this.announcer.cameDue(agenda, 'booking.review-invitation.due', booking);
    }
    await manager.update(Booking, due, { invitationDueAt: null, invitedAt: now });
  }
}
