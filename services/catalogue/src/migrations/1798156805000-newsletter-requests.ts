import { SqlMigration } from '@belle-heure/service-kit';

export class NewsletterRequests1798156805000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE catalogue.newsletter_request (
      id uuid PRIMARY KEY,
      email text NOT NULL,
      token_hash text NOT NULL,
      consent_wording text NOT NULL,
      created_at timestamptz NOT NULL,
      expires_at timestamptz NOT NULL,
      used_at timestamptz
    );
    CREATE INDEX newsletter_request_email_idx ON catalogue.newsletter_request (email);
    CREATE UNIQUE INDEX newsletter_request_token_idx ON catalogue.newsletter_request (token_hash);

    -- An address that its owner never confirmed is no consent.
    DELETE FROM catalogue.newsletter_subscription;
    ALTER TABLE catalogue.newsletter_subscription ADD unsubscribe_token text NOT NULL;
    CREATE UNIQUE INDEX newsletter_subscription_token_idx
      ON catalogue.newsletter_subscription (unsubscribe_token);
  `;
}
