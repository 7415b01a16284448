import type { StateOf } from '@belle-heure/contracts';
import { ReplicaRow } from '@belle-heure/service-kit';
import { Entity } from 'typeorm';

@Entity('payout_account_replica')
export class PayoutAccountReplica extends ReplicaRow<StateOf<'billing.payout-account.changed'>> {}
