import {
  ACCOUNT_STATUS_LABELS,
  REFERRAL_SOURCE_LABELS,
  type AdminAccount,
} from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import { Badge } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Facts } from '../list/facts';
import { momentOf } from '../list/paris-time';

/** A person gives their name at their first booking, and has only a username until then. */
export function nameOf({ firstName, lastName, username }: AdminAccount): string {
  return [firstName, lastName].filter(Boolean).join(' ') || username;
}

export function AccountBadge({ account }: { account: AdminAccount }): ReactElement {
  return account.suspendedAt ? (
    <Badge tone="danger">{ACCOUNT_STATUS_LABELS.suspended}</Badge>
  ) : (
    <Badge tone="success">{ACCOUNT_STATUS_LABELS.active}</Badge>
  );
}

export function AccountFacts({ account }: { account: AdminAccount }): ReactElement {
  const { email, emailVerified, phone, address, referralSource, lastSeenAt } = account;
  return (
    <Facts
      of={{
        Compte: <AccountBadge account={account} />,
        'Nom d’utilisateur': account.username,
        Email: (
          <>
            <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</a>
            {!emailVerified && ' (non confirmé)'}
          </>
        ),
        ...(phone && { Téléphone: <a href={`tel:${phone}`}>{formatPhone(phone)}</a> }),
        ...(address && { Adresse: address }),
        Inscription: momentOf(account.createdAt),
        ...(referralSource && { Provenance: REFERRAL_SOURCE_LABELS[referralSource] }),
        'Dernière activité': lastSeenAt ? momentOf(lastSeenAt) : 'Aucune session ouverte',
        'Vérification en deux étapes': account.hasSecondFactor ? 'Activée' : 'Non activée',
        Identifiant: account.id,
      }}
    />
  );
}
