import {
  adminNewsletterRoutes as routes,
  type AdminPage,
  type InputOf,
  type NewsletterSubscription,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { SubscribersService } from './subscribers.service';

@Controller()
export class SubscribersController {
  constructor(private readonly subscribers: SubscribersService) {}

  @Endpoint(routes.listSubscribers)
  list(
    @Input() { query }: InputOf<typeof routes.listSubscribers>,
  ): Promise<AdminPage<NewsletterSubscription>> {
    return this.subscribers.list(query);
  }

  @Endpoint(routes.exportSubscribers)
  export(
    @Caller() admin: Actor,
    @Input() { query }: InputOf<typeof routes.exportSubscribers>,
  ): Promise<StreamableFile> {
    return this.subscribers.export(admin, query);
  }

  @Endpoint(routes.deleteSubscriber)
  delete(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.deleteSubscriber>,
  ): Promise<void> {
    return this.subscribers.delete(admin, params.id, body.reason);
  }
}
