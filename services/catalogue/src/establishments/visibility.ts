import type { EventData, StateOf } from '@belle-heure/contracts';
import {
  EventPublisher,
  OnEvent,
  ReplicaRow,
  saveReplica,
  type Delivery,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { Entity, type EntityManager } from 'typeorm';
import { ErasedAccount } from '../rights/erased-account.entity';
import { announceEstablishment } from './announce-establishment';
import { Establishment } from './establishment.entity';

@Entity('standing_replica')
export class StandingReplica extends ReplicaRow<StateOf<'billing.subscription.changed'>> {}

/** By establishment, at the version of its owner's account. */
@Entity('suspension_replica')
export class SuspensionReplica extends ReplicaRow<{ suspended: boolean }> {}

type ReasonToHide = (manager: EntityManager, id: string) => Promise<boolean>;

const isUnpaid: ReasonToHide = async (manager, id) => {
  const standing = (await manager.findOneBy(StandingReplica, { id }))?.state?.standing;
  return standing !== 'good' && standing !== 'grace';
};

export const isSuspended: ReasonToHide = async (manager, id) =>
  (await manager.findOneBy(SuspensionReplica, { id }))?.state?.suspended === true;

export const isClosed: ReasonToHide = (manager, id) =>
  manager.existsBy(ErasedAccount, { providerId: id });

/** Each is stored apart and any one is enough, so that lifting one never overrides another. */
const REASONS_TO_HIDE = [isUnpaid, isSuspended, isClosed];

/** Not the row's lock: a subscription can be heard of before its establishment is. */
async function takeTurn(manager: EntityManager, id: string): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [`listed ${id}`]);
}

async function hasBothReplicas(manager: EntityManager, id: string): Promise<boolean> {
  await takeTurn(manager, id);
  const standing = (await manager.findOneBy(StandingReplica, { id }))?.state?.standing;
  const suspended = (await manager.findOneBy(SuspensionReplica, { id }))?.state?.suspended;
  return standing !== undefined && suspended !== undefined;
}

/** The only place that decides an establishment's `listed`. */
@Injectable()
export class Visibility {
  constructor(private readonly events: EventPublisher) {}

  @OnEvent('billing.subscription.changed')
  async standingChanged(
    manager: EntityManager,
    event: EventData<'billing.subscription.changed'>,
    delivery: Delivery,
  ): Promise<void> {
    await saveReplica(manager, StandingReplica, event);
    await this.follow(manager, event.id, delivery);
  }

  @OnEvent('identity.account.changed')
  async ownerChanged(
    manager: EntityManager,
    { version, state }: EventData<'identity.account.changed'>,
    delivery: Delivery,
  ): Promise<void> {
    if (!state?.ownedProviderId) return;
    const { ownedProviderId: id, suspended } = state;
    await saveReplica(manager, SuspensionReplica, { id, version, state: { suspended } });
    await this.follow(manager, id, delivery);
  }

  /** Of two transactions that ask, the later waits and sees what the earlier wrote. */
  async mayBeListed(manager: EntityManager, id: string): Promise<boolean> {
    await takeTurn(manager, id);
    for (const applies of REASONS_TO_HIDE) if (await applies(manager, id)) return false;
    return true;
  }

  /** Call it in the transaction that changed a reason, before locking the establishment's row. */
  async update(manager: EntityManager, id: string): Promise<void> {
    const listed = await this.mayBeListed(manager, id);
    const lock = { mode: 'for_no_key_update' } as const;
    const establishment = await manager.findOne(Establishment, { where: { id }, lock });
    if (!establishment || establishment.listed === listed) return;
    const changes = { listed, version: establishment.version + 1 };
    await manager.update(Establishment, { id }, changes);
    await announceEstablishment(manager, this.events, Object.assign(establishment, changes));
  }

  /** Half-way through a rebuild, a row that is still missing must neither hide nor show anyone. */
  private async follow(
    manager: EntityManager,
    id: string,
    { rebuilding }: Delivery,
  ): Promise<void> {
    if (!rebuilding || (await hasBothReplicas(manager, id))) await this.update(manager, id);
  }
}
