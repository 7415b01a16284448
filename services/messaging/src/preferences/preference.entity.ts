import type { NotificationPreferences } from '@belle-heure/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('notification_preference')
export class Preference {
  @PrimaryColumn('uuid') accountId!: string;
  /** Only what the person chose, so that a new preference needs no migration. */
  @Column('jsonb') choices!: Partial<NotificationPreferences>;
}
