import type { StateOf } from '@belle-heure/contracts';
import { ReplicaRow } from '@belle-heure/service-kit';
import { Entity, Index } from 'typeorm';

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

/** Just enough to know whom an attached invoice is for. `date` is the establishment's. */
export interface BookingState {
  providerId: string;
  accountId: string | null;
  date: string;
}

@Entity('booking_replica')
@Index('booking_replica_account_idx', { synchronize: false })
export class BookingReplica extends ReplicaRow<BookingState> {}
