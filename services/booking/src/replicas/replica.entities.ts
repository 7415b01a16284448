import type { StateOf } from '@belle-heure/contracts';
import { ReplicaRow, SEARCH_NAME } from '@belle-heure/service-kit';
import { Column, Entity, Index } from 'typeorm';

export type AccountState = Pick<
  StateOf<'identity.account.changed'>,
  'firstName' | 'lastName' | 'phone' | 'avatarId'
> & { verifiedEmail: string | null; suspended?: boolean };
export type EstablishmentState = StateOf<'catalogue.establishment.changed'>;
export type ServiceState = StateOf<'catalogue.service.changed'>;

@Entity('account_replica')
@Index('account_replica_email_idx', { synchronize: false })
export class AccountReplica extends ReplicaRow<AccountState> {}

@Entity('establishment_replica')
@Index('establishment_replica_search_idx', { synchronize: false })
export class EstablishmentReplica extends ReplicaRow<EstablishmentState> {
  @Column('text', SEARCH_NAME) searchName?: string | null;
}

@Entity('service_replica')
@Index('service_replica_menu_idx', { synchronize: false })
export class ServiceReplica extends ReplicaRow<ServiceState> {}
