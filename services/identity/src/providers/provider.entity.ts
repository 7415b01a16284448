import type { EventData } from '@belle-heure/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

type Registration = Omit<NonNullable<EventData<'identity.provider.registered'>['state']>, 'owner'>;

/** The id of an establishment, which accounts belong to. Catalogue owns its current details. */
@Entity('provider')
export class Provider {
  @PrimaryColumn('uuid') id!: string;
  /** What was declared at sign-up, kept so that the event can be published again. */
  @Column('jsonb') registration!: Registration;
  @Column('timestamptz') createdAt!: Date;
}
