import { webhookRoutes as routes, type InputOf } from '@belle-heure/contracts';
import { Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { Webhooks } from './webhooks';

@Controller()
export class WebhooksController {
  constructor(private readonly webhooks: Webhooks) {}

  @Endpoint(routes.receiveStripeEvent)
  async receive(
    @Input() { file, headers }: InputOf<typeof routes.receiveStripeEvent>,
  ): Promise<{ received: true }> {
    await this.webhooks.receive(file, headers['stripe-signature']);
    return { received: true };
  }
}
