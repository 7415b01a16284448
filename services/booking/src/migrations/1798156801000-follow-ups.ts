import { SqlMigration } from '@belle-heure/service-kit';

export class FollowUps1798156801000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE booking.booking
      ADD email text,
      ADD silent boolean NOT NULL DEFAULT false,
      ADD reminder_due_at timestamptz,
      ADD invitation_due_at timestamptz,
      ADD invited_at timestamptz;
    CREATE INDEX booking_reminder_idx ON booking.booking (reminder_due_at)
      WHERE reminder_due_at IS NOT NULL;
    CREATE INDEX booking_invitation_idx ON booking.booking (invitation_due_at)
      WHERE invitation_due_at IS NOT NULL;
  `;
}
