import type {
  AdminAccount,
  AdminProfessional,
  AdminProfessionalQuery,
  ProfessionalStatus,
} from '@belle-heure/contracts';
import type { AdminList } from '@belle-heure/service-kit';
import { In, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { detailsOf } from '../providers/provider-details';
import { Provider } from '../providers/provider.entity';
import { EstablishmentReplica } from '../staff/staff.entities';
import { whereAccountFound } from './account-list';
import { describeAccounts } from './describe-accounts';

const STATUSES: Record<ProfessionalStatus, string> = {
  verified: 'a.suspended_at IS NULL AND p.verified_siret IS NOT NULL',
  pending: 'a.suspended_at IS NULL AND p.verified_siret IS NULL',
  suspended: 'a.suspended_at IS NOT NULL',
};

const SORTS = { createdAt: 'p.created_at', name: 'p.sort_name' };

function statusOf(owner: AdminAccount, verified: boolean): ProfessionalStatus {
  if (owner.suspendedAt) return 'suspended';
  return verified ? 'verified' : 'pending';
}

async function describe(manager: EntityManager, ids: string[]): Promise<AdminProfessional[]> {
  const [providers, replicas, accounts] = await Promise.all([
    manager.findBy(Provider, { id: In(ids) }),
    manager.findBy(EstablishmentReplica, { id: In(ids) }),
    describeAccounts(manager, { providerId: In(ids) }),
  ]);
  return providers.flatMap((provider) => {
    const { id, registration, verifiedSiret, createdAt } = provider;
    const team = accounts.filter(({ establishment }) => establishment?.id === id);
    const owner = team.find(({ providerRole }) => providerRole === 'owner');
    if (!owner) return [];
    const replica = replicas.find((one) => one.id === id);
    const verified = verifiedSiret !== null;
    return {
      id,
      ...detailsOf(provider, replica),
      verified,
      status: statusOf(owner, verified),
      createdAt: createdAt.toISOString(),
      owner,
      staffAccounts: team.length - 1,
      signUp: registration,
    };
  });
}

export function professionalList(
  manager: EntityManager,
  { search, status, type, sort, direction }: AdminProfessionalQuery,
): AdminList<AdminProfessional> {
  const rows = manager
    .createQueryBuilder(Provider, 'p')
    .innerJoin(Account, 'a', `a.provider_id = p.id AND a.provider_role = 'owner'`);
  whereAccountFound(rows, search);
  if (status) rows.andWhere(STATUSES[status]);
  if (type) rows.andWhere('p.types @> :types', { types: [type] });
  return { rows, orderBy: SORTS[sort], direction, describe: (ids) => describe(manager, ids) };
}
