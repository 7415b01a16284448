import { LOGGER, type Logger } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { PaymentUnavailable } from '../stripe/stripe-api';

/**
 * Whom to ask Stripe about. An account's holder can make any object there, with any metadata, so
 * none is passed on: an id counts only if we stored it ourselves, with this very account.
 */
export interface ConnectEvent {
  accountId: string;
  type: string;
  /** Of the session, refund, charge or account that the event is about. */
  objectId: string | null;
  paymentIntentId: string | null;
}

/** Must be safe to run twice at once. If it throws, the event is not sent again: have a sweep. */
export type ConnectHandler = (event: ConnectEvent) => Promise<void>;

/** Hands connected accounts' events to the features that asked for them, and to no other. */
@Injectable()
export class ConnectEvents {
  private readonly handlers: ConnectHandler[] = [];

  constructor(@Inject(LOGGER) private readonly logger: Logger) {}

  /** A feature calls this from its constructor. */
  join(handler: ConnectHandler): void {
    this.handlers.push(handler);
  }

  async dispatch(event: ConnectEvent): Promise<void> {
    for (const handler of this.handlers) {
      await handler(event).catch((err: unknown) => {
        const level = err instanceof PaymentUnavailable ? 'warn' : 'error';
        this.logger[level]({ err, type: event.type }, 'a connected account’s event failed');
      });
    }
  }
}
