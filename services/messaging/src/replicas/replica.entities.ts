import type { StateOf } from '@belle-heure/contracts';
import { ReplicaRow } from '@belle-heure/service-kit';
import { Entity } from 'typeorm';

export type AccountState = StateOf<'identity.account.changed'>;
export type EstablishmentState = StateOf<'catalogue.establishment.changed'>;
export interface ProviderState {
  ownerId: string;
  /** As given at sign-up: it serves until the establishment's replica arrives. */
  name: string;
}

@Entity('account_replica')
export class AccountReplica extends ReplicaRow<AccountState> {}

@Entity('provider_replica')
export class ProviderReplica extends ReplicaRow<ProviderState> {}

@Entity('establishment_replica')
export class EstablishmentReplica extends ReplicaRow<EstablishmentState> {}
