import { Entity, PrimaryColumn } from 'typeorm';

/** A sign-in of someone whose access was revoked. Its last access token has yet to expire. */
@Entity('ended_session')
export class EndedSession {
  @PrimaryColumn('uuid') id!: string;
}
