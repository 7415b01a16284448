import type { StateOf } from '@belle-heure/contracts';
import { ReplicaRow } from '@belle-heure/service-kit';
import { Column, Entity, ForeignKey, PrimaryColumn, Unique } from 'typeorm';
import type { ProviderDetails } from '../providers/provider-details';
import { Provider } from '../providers/provider.entity';

/** An offer that is still open. Accepting or withdrawing it deletes the row. */
@Entity('staff_invitation')
@Unique('staff_invitation_email_key', ['providerId', 'email'])
export class StaffInvitation {
  @PrimaryColumn('uuid') @ForeignKey(() => Provider) providerId!: string;
  @PrimaryColumn('uuid') staffId!: string;
  @Column('text') email!: string;
  /** That of its latest link. */
  @Column('timestamptz') expiresAt!: Date;
}

@Entity('staff_replica')
export class StaffReplica extends ReplicaRow<StateOf<'booking.staff.changed'>> {}

@Entity('establishment_replica')
export class EstablishmentReplica extends ReplicaRow<Partial<ProviderDetails>> {}
