import { calendarRoutes as routes, type CalendarFeed, type InputOf } from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { FeedsService } from './feeds.service';

@Controller()
export class FeedsController {
  constructor(private readonly feeds: FeedsService) {}

  @Endpoint(routes.readCalendarFeed)
  read(@Input() { query }: InputOf<typeof routes.readCalendarFeed>): Promise<Buffer> {
    return this.feeds.read(query.token);
  }

  @Endpoint(routes.createCalendarFeed)
  create(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.createCalendarFeed>,
  ): Promise<CalendarFeed> {
    return this.feeds.create(pro, body.staffId);
  }

  @Endpoint(routes.revokeCalendarFeed)
  revoke(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.revokeCalendarFeed>,
  ): Promise<void> {
    return this.feeds.revoke(pro, params.id);
  }
}
