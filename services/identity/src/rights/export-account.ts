import type { identityExportRoutes, ResponseOf } from '@belle-heure/contracts';
import { ApiError, exportRows } from '@belle-heure/service-kit';
import type { DataSource } from 'typeorm';

export type IdentityExport = ResponseOf<typeof identityExportRoutes.exportIdentityData>;

/** Columns are named one by one, so that a secret added later stays out. */
const QUERIES = {
  accounts: `
    SELECT id, email, email_confirmed_at, username, role, provider_role, civility, first_name,
      last_name, phone, address, social_links, avatar_id, referral_source, terms_accepted_at,
      password_hash IS NOT NULL AS has_password, suspended_at, created_at, updated_at
    FROM identity.account WHERE id = $1`,
  establishments: `
    SELECT p.registration, p.created_at
    FROM identity.account a JOIN identity.provider p ON p.id = a.provider_id
    WHERE a.id = $1 AND a.provider_role = 'owner'`,
  sessions: `
    SELECT user_agent, amr AS methods, created_at, refreshed_at AS last_used_at
    FROM identity.session WHERE account_id = $1 ORDER BY created_at`,
  factors: `
    SELECT type, friendly_name, phone, verified_at, created_at
    FROM identity.factor WHERE account_id = $1 ORDER BY created_at`,
  smsCodes: `
    SELECT phone, created_at, used_at
    FROM identity.factor_challenge WHERE account_id = $1 AND phone IS NOT NULL ORDER BY created_at`,
  identities: `
    SELECT provider, issuer, subject, email, created_at
    FROM identity.linked_identity WHERE account_id = $1 ORDER BY created_at`,
  mailedLinks: `
    SELECT purpose, email, created_at, used_at
    FROM identity.mailed_link WHERE account_id = $1 ORDER BY created_at`,
  staffInvitations: `
    SELECT coalesce(e.state ->> 'name', p.registration ->> 'name') AS establishment, i.expires_at
    FROM identity.account a JOIN identity.staff_invitation i ON i.email = a.email
    JOIN identity.provider p ON p.id = i.provider_id
    LEFT JOIN identity.establishment_replica e ON e.id = p.id
    WHERE a.id = $1 AND a.email_confirmed_at IS NOT NULL ORDER BY i.expires_at`,
};

export async function exportAccount(dataSource: DataSource, id: string): Promise<IdentityExport> {
  const { accounts, ...sections } = await exportRows(dataSource, QUERIES, id);
  const [account] = accounts as IdentityExport['account'][];
  if (!account) throw new ApiError(404, 'user_not_found', 'Profil non trouvé');
  return { account, ...sections };
}
