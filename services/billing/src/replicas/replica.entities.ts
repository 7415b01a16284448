import type { StateOf } from '@belle-heure/contracts';
import { ReplicaRow } from '@belle-heure/service-kit';
import { Entity } from 'typeorm';

export type AccountState = StateOf<'identity.account.changed'>;
export type ProviderState = StateOf<'identity.provider.registered'>;
export type EstablishmentState = StateOf<'catalogue.establishment.changed'>;

/** Professionals only: billing has no use for a client's details. */
@Entity('account_replica')
export class AccountReplica extends ReplicaRow<AccountState> {}

@Entity('provider_replica')
export class ProviderReplica extends ReplicaRow<ProviderState> {}

@Entity('establishment_replica')
export class EstablishmentReplica extends ReplicaRow<EstablishmentState> {}
