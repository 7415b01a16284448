import {
  calendarRoutes as routes,
  type InputOf,
  type OutsideCalendar,
  type ResponseOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { CalendarsService } from './calendars.service';

@Controller()
export class CalendarsController {
  constructor(private readonly calendars: CalendarsService) {}

  @Endpoint(routes.listCalendars)
  list(@Caller() pro: Professional): Promise<ResponseOf<typeof routes.listCalendars>> {
    return this.calendars.list(pro);
  }

  @Endpoint(routes.addCalendarByAddress)
  addAddress(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.addCalendarByAddress>,
  ): Promise<OutsideCalendar> {
    return this.calendars.add(pro, body, body.address);
  }

  @Endpoint(routes.addCalendarByFile)
  addFile(
    @Caller() pro: Professional,
    @Input() { query, file }: InputOf<typeof routes.addCalendarByFile>,
  ): Promise<OutsideCalendar> {
    return this.calendars.add(pro, query, file);
  }

  @Endpoint(routes.replaceCalendarFile)
  replaceFile(
    @Caller() pro: Professional,
    @Input() { params, file }: InputOf<typeof routes.replaceCalendarFile>,
  ): Promise<OutsideCalendar> {
    return this.calendars.replaceFile(pro, params.id, file);
  }

  @Endpoint(routes.refreshCalendar)
  refresh(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.refreshCalendar>,
  ): Promise<OutsideCalendar> {
    return this.calendars.refresh(pro, params.id);
  }

  @Endpoint(routes.editCalendar)
  edit(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.editCalendar>,
  ): Promise<OutsideCalendar> {
    return this.calendars.countAllDay(pro, params.id, body.countAllDay);
  }

  @Endpoint(routes.removeCalendar)
  remove(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.removeCalendar>,
  ): Promise<void> {
    return this.calendars.remove(pro, params.id);
  }
}
