import type { z } from 'zod';
import { billingEvents } from './billing-events';
import { bookingEvents } from './booking-events';
import { catalogueEvents } from './catalogue-events';
import { identityEvents } from './identity-events';
import { replicaEvents } from './replica-events';
import { waitingListEvents } from './waiting-list-events';

/** Every event, named `<owner>.<entity>.<what happened>`. Schemas change only by addition. */
export const eventSchemas = {
  ...identityEvents,
  ...catalogueEvents,
  ...bookingEvents,
  ...waitingListEvents,
  ...billingEvents,
  ...replicaEvents,
};

export type EventName = keyof typeof eventSchemas;
export type EventData<Name extends EventName> = z.infer<(typeof eventSchemas)[Name]>;
export type StateOf<Name extends EventName> =
  EventData<Name> extends { state: infer State } ? NonNullable<State> : never;
