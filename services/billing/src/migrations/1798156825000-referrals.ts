import { SqlMigration } from '@belle-heure/service-kit';

export class Referrals1798156825000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE billing.referral_code (provider_id uuid PRIMARY KEY, code text NOT NULL);
    CREATE UNIQUE INDEX referral_code_code_idx ON billing.referral_code (code);

    CREATE TABLE billing.referral (
      id uuid PRIMARY KEY,
      referrer_id uuid NOT NULL,
      referred_id uuid NOT NULL,
      created_at timestamptz NOT NULL,
      expires_at timestamptz NOT NULL,
      earned_at timestamptz,
      reward_due_at timestamptz,
      reward_subscription_id text,
      reward_until timestamptz,
      reward_given_at timestamptz
    );
    CREATE UNIQUE INDEX referral_referred_idx ON billing.referral (referred_id);
    CREATE INDEX referral_referrer_idx ON billing.referral (referrer_id, created_at);
    CREATE UNIQUE INDEX referral_reward_idx ON billing.referral (reward_subscription_id, reward_until);
  `;
}
