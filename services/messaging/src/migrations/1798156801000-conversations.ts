import { SqlMigration } from '@belle-heure/service-kit';

export class Conversations1798156801000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE messaging.conversation (
      id uuid PRIMARY KEY,
      first_account_id uuid NOT NULL,
      second_account_id uuid NOT NULL,
      opened_by uuid NOT NULL,
      opened_at timestamptz NOT NULL,
      last_seq integer NOT NULL DEFAULT 0,
      last_message_at timestamptz,
      CONSTRAINT conversation_pair_check CHECK (first_account_id < second_account_id)
    );
    CREATE UNIQUE INDEX conversation_pair_idx
      ON messaging.conversation (first_account_id, second_account_id);
    CREATE INDEX conversation_opener_idx ON messaging.conversation (opened_by, opened_at);

    CREATE TABLE messaging.participant (
      conversation_id uuid REFERENCES messaging.conversation ON DELETE CASCADE,
      account_id uuid,
      peer_id uuid NOT NULL,
      read_seq integer NOT NULL DEFAULT 0,
      unread_count integer NOT NULL DEFAULT 0,
      blocked_at timestamptz,
      mail_due_at timestamptz,
      mailed boolean NOT NULL DEFAULT false,
      PRIMARY KEY (conversation_id, account_id)
    );
    CREATE INDEX participant_account_idx ON messaging.participant (account_id, unread_count);
    CREATE INDEX participant_mail_due_idx ON messaging.participant (mail_due_at)
      WHERE mail_due_at IS NOT NULL;

    CREATE TABLE messaging.message (
      id uuid PRIMARY KEY,
      conversation_id uuid NOT NULL REFERENCES messaging.conversation ON DELETE CASCADE,
      seq integer NOT NULL,
      sender_id uuid NOT NULL,
      content text NOT NULL,
      created_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX message_seq_idx ON messaging.message (conversation_id, seq);

    CREATE TABLE messaging.conversation_report (
      id uuid PRIMARY KEY,
      conversation_id uuid NOT NULL REFERENCES messaging.conversation ON DELETE CASCADE,
      reporter_id uuid NOT NULL,
      reported_id uuid NOT NULL,
      last_seq integer NOT NULL,
      reason text NOT NULL,
      details text,
      created_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX conversation_report_once_idx
      ON messaging.conversation_report (conversation_id, last_seq);

    CREATE INDEX provider_replica_owner_idx ON messaging.provider_replica ((state ->> 'ownerId'));
  `;
}
