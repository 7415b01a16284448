import {
  newsletterRoutes as routes,
  type InputOf,
  type NewsletterSubscription,
  type Page,
} from '@belle-heure/contracts';
import { Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { NewsletterService } from './newsletter.service';

@Controller()
export class NewsletterController {
  constructor(private readonly newsletter: NewsletterService) {}

  @Endpoint(routes.subscribeToNewsletter)
  subscribe(@Input() { body }: InputOf<typeof routes.subscribeToNewsletter>): Promise<void> {
    return this.newsletter.subscribe(body.email);
  }

  @Endpoint(routes.listSubscriptions)
  list(
    @Input() { query }: InputOf<typeof routes.listSubscriptions>,
  ): Promise<Page<NewsletterSubscription>> {
    return this.newsletter.list(query);
  }

  @Endpoint(routes.deleteSubscription)
  delete(@Input() { params }: InputOf<typeof routes.deleteSubscription>): Promise<void> {
    return this.newsletter.delete(params.id);
  }
}
