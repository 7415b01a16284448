import type { CategorySlug, EventData } from '@belle-heure/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

type Registration = Omit<NonNullable<EventData<'identity.provider.registered'>['state']>, 'owner'>;

/** The id of an establishment, which accounts belong to. Catalogue owns its current details. */
@Entity('provider')
@Index('provider_created_idx', ['createdAt', 'id'])
@Index('provider_name_idx', ['sortName', 'id'])
@Index('provider_types_idx', { synchronize: false })
@Index('provider_verified_idx', ['createdAt', 'id'], { where: 'verified_siret IS NOT NULL' })
export class Provider {
  @PrimaryColumn('uuid') id!: string;
  /** What was declared at sign-up, kept so that the event can be published again. */
  @Column('jsonb') registration!: Registration;
  @Column('text', { default: '' }) sortName!: string;
  @Column('text', { array: true, default: '{}' }) types!: CategorySlug[];
  /** The one that an admin checked, for as long as it is the establishment's. */
  @Column('text', { nullable: true }) verifiedSiret!: string | null;
  @Column('integer', { default: 0 }) verificationVersion!: number;
  @Column('timestamptz') createdAt!: Date;
}
