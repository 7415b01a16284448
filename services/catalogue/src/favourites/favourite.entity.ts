import { Column, Entity, PrimaryColumn } from 'typeorm';

/** It is kept while its service is off the site, and shows again if the service comes back. */
@Entity('favourite')
export class Favourite {
  @PrimaryColumn('uuid') accountId!: string;
  @PrimaryColumn('uuid') serviceId!: string;
  @Column('timestamptz') createdAt!: Date;
}
