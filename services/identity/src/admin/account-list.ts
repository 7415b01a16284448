import { idSchema, type AdminAccount, type AdminAccountQuery } from '@belle-heure/contracts';
import { whereFound, type AdminList } from '@belle-heure/service-kit';
import { In, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { describeAccounts } from './describe-accounts';

const KINDS = {
  clients: `a.role = 'user'`,
  staff: `a.role = 'professional' AND a.provider_role = 'staff'`,
  admins: `a.role = 'admin'`,
};

const SORTS = { createdAt: 'a.created_at', email: 'a.email' };

/** Searches the accounts `a`. An id, as the audit log gives, is an account's or its establishment's. */
export function whereAccountFound(rows: AdminList<AdminAccount>['rows'], search?: string): void {
  const { data: id } = idSchema.safeParse(search);
  if (id) rows.andWhere('(a.id = :id OR a.provider_id = :id)', { id });
  else whereFound(rows, 'a.search_text', search);
}

export function accountList(
  manager: EntityManager,
  kind: keyof typeof KINDS,
  { search, status, sort, direction }: AdminAccountQuery,
): AdminList<AdminAccount> {
  const rows = manager.createQueryBuilder(Account, 'a').where(KINDS[kind]);
  whereAccountFound(rows, search);
  if (status) rows.andWhere(`a.suspended_at IS ${status === 'active' ? 'NULL' : 'NOT NULL'}`);
  return {
    rows,
    orderBy: SORTS[sort],
    direction,
    describe: (ids) => describeAccounts(manager, { id: In(ids) }),
  };
}
