import type { EntityManager } from 'typeorm';
import type { Account } from '../accounts/account.entity';
import { establishmentNameOf } from '../staff/establishments';

/** An account as the audit log words it: a client or a staff member is only the start of an id. */
export async function accountSubject(manager: EntityManager, account: Account): Promise<string> {
  const { id, role, username, providerId, providerRole } = account;
  const number = id.slice(0, 8);
  if (role === 'admin') return `Administrateur ${username}`;
  if (!providerId) return `Compte client ${number}`;
  const name = await establishmentNameOf(manager, providerId);
  return providerRole === 'owner' ? name : `Compte ${number} de l’équipe de ${name}`;
}
