import { IsNull, MoreThan, type EntityManager } from 'typeorm';
import { MailedLink } from './mailed-link.entity';

/** The address that an account has asked to move to, while its link lasts. */
export async function pendingEmail(
  manager: EntityManager,
  accountId: string,
  now: Date,
): Promise<string | undefined> {
  const live = { usedAt: IsNull(), expiresAt: MoreThan(now) };
  const link = await manager.findOneBy(MailedLink, { ...live, accountId, purpose: 'email_change' });
  return link?.email;
}
