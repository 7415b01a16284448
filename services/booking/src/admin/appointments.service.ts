import type {
  AdminAppointment,
  AdminPage,
  AppointmentFilters,
  Paging,
} from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import { adminPage, AuditLog, type Actor } from '@belle-heure/service-kit';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { BookingDesk } from '../bookings/booking-desk';
import { voidDeskRequests } from '../desk/void-requests';
import { APPOINTMENT_COLUMNS, appointmentList } from './appointment-list';

@Injectable()
export class AppointmentsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly desk: BookingDesk,
    private readonly audit: AuditLog,
  ) {}

  async list(query: AppointmentFilters & Paging): Promise<AdminPage<AdminAppointment>> {
    return adminPage(await appointmentList(this.dataSource, query), query);
  }

  async export(admin: Actor, filters: AppointmentFilters): Promise<StreamableFile> {
    const list = await appointmentList(this.dataSource, filters);
    return this.audit.export(admin, 'Rendez-vous', list, APPOINTMENT_COLUMNS);
  }

  async delete(admin: Actor, id: string, reason?: string | null): Promise<void> {
    await this.desk.edit({ id }, { id }, async (agenda, booking) => {
      const { name, timeZone } = agenda.salon;
      await agenda.remove(booking);
      await voidDeskRequests(agenda, [id]);
      await this.audit.record(agenda.manager, admin, {
        action: 'booking.deleted',
        targetId: id,
        subject: `${name}, ${formatDateTime(booking.startsAt, timeZone, 'dated')}`,
        reason,
      });
    });
  }
}
