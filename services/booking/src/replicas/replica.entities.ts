import type { EventData, EventName } from '@belle-heure/contracts';
import type { Replica } from '@belle-heure/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

type StateOf<Name extends EventName> = NonNullable<EventData<Name>['state']>;

export type AccountState = Pick<
  StateOf<'identity.account.changed'>,
  'firstName' | 'lastName' | 'phone'
>;
export type EstablishmentState = StateOf<'catalogue.establishment.changed'>;
export type ServiceState = StateOf<'catalogue.service.changed'>;

abstract class ReplicaRow<State> implements Replica<State> {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer') version!: number;
  @Column('jsonb', { nullable: true }) state!: State | null;
}

@Entity('account_replica')
export class AccountReplica extends ReplicaRow<AccountState> {}

@Entity('establishment_replica')
export class EstablishmentReplica extends ReplicaRow<EstablishmentState> {}

@Entity('service_replica')
export class ServiceReplica extends ReplicaRow<ServiceState> {}
