import { ReplicaRow } from '@belle-heure/service-kit';
import { Entity } from 'typeorm';

/** The newsletter and job applications know only an address: this says whose it is. */
@Entity('account_replica')
export class AccountReplica extends ReplicaRow<{ verifiedEmail: string | null }> {}
