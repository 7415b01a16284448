import { newsletterRoutes as routes, unsubscribePath, type InputOf } from '@belle-heure/contracts';
import { Endpoint, Input } from '@belle-heure/service-kit';
import { Controller, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { OptInService } from './opt-in.service';

@Controller()
export class NewsletterController {
  constructor(private readonly optIn: OptInService) {}

  @Endpoint(routes.subscribeToNewsletter)
  subscribe(@Input() { body }: InputOf<typeof routes.subscribeToNewsletter>): Promise<void> {
    return this.optIn.request(body.email);
  }

  @Endpoint(routes.confirmNewsletter)
  confirm(@Input() { body }: InputOf<typeof routes.confirmNewsletter>): Promise<void> {
    return this.optIn.confirm(body.token);
  }

  @Endpoint(routes.unsubscribe)
  unsubscribe(@Input() { body }: InputOf<typeof routes.unsubscribe>): Promise<void> {
    return this.optIn.unsubscribe(body.token);
  }

  @Endpoint(routes.unsubscribeInOneClick)
  oneClick(@Input() { query }: InputOf<typeof routes.unsubscribeInOneClick>): Promise<void> {
    return this.optIn.unsubscribe(query.token);
  }

  @Endpoint(routes.showUnsubscribePage)
  showPage(
    @Input() { query }: InputOf<typeof routes.showUnsubscribePage>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): void {
    reply.header('location', unsubscribePath(query.token));
  }
}
