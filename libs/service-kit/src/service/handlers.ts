import type { INestApplicationContext } from '@nestjs/common';
import { EventPublisher } from '../events/event-publisher';
import type { Inbox } from '../events/inbox';
import { subscriptionsOf, type EventHandler } from '../events/on-event';
import { answerRequest } from '../rebuild/answer-request';
import type { ServiceDefinition } from './definition';

/** A service's `@OnEvent` methods and, if it owns replicated state, the answer to a rebuild. */
export function bindHandlers(
  definition: Pick<ServiceDefinition, 'eventHandlers' | 'states'>,
  app: INestApplicationContext,
): Inbox['subscriptions'] {
  const own = subscriptionsOf(definition.eventHandlers ?? []).map(({ event, owner, handler }) => ({
    event,
    handler: handler.bind(app.get(owner)),
  }));
  if (!definition.states) return own;
  const answer: EventHandler<'replica.state.requested'> = (manager, request) =>
    answerRequest(manager, app.get(EventPublisher), definition, request);
  return [...own, { event: 'replica.state.requested', handler: answer }];
}
