import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Every photo that may have files: a gallery's, a logo or a service's image. */
@Entity('photo')
@Index('photo_provider_idx', ['providerId', 'createdAt'])
@Index('photo_discard_idx', ['discardAt'])
export class StoredPhoto {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') providerId!: string;
  @Column('boolean') inGallery!: boolean;
  /** Of its largest file. */
  @Column('integer') width!: number;
  @Column('integer') height!: number;
  @Column('timestamptz') createdAt!: Date;
  /** When its files are due to be erased. Null while it is in use. */
  @Column('timestamptz', { nullable: true }) discardAt!: Date | null;
}
