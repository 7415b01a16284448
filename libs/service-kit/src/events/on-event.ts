import type { EventData, EventName } from '@belle-heure/contracts';
import type { Type } from '@nestjs/common';
import type { EntityManager } from 'typeorm';

export interface Delivery {
  /** The state is published again to rebuild a replica: it is news to nobody. */
  rebuilding: boolean;
}

/** Runs in a transaction of its own. Events come at least once and in any order. */
export type EventHandler<Name extends EventName = EventName> = (
  manager: EntityManager,
  event: EventData<Name>,
  delivery: Delivery,
) => Promise<void>;

export interface Subscription {
  event: EventName;
  owner: Type<object>;
  handler: EventHandler;
}

const declared: Subscription[] = [];

/** Marks a method of a class that its service lists among its `eventHandlers`. */
export function OnEvent<Name extends EventName>(
  event: Name,
): (prototype: object, key: string, method: { value?: EventHandler<Name> }) => void {
  return (prototype, _key, { value }) => {
    const owner = prototype.constructor as Type<object>;
    declared.push({ event, owner, handler: value as EventHandler });
  };
}

export function subscriptionsOf(owners: Type<object>[]): Subscription[] {
  return declared.filter(({ owner }) => owners.includes(owner));
}
