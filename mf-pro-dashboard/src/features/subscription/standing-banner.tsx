import { Alert, ButtonLink } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useOwnEstablishment } from '../dashboard/queries';
import { tabAddress } from '../dashboard/tab-address';
import { useIsOwner } from '../dashboard/use-is-owner';
import payments from '../payments/payments.module.css';
import { useBillingAccount } from '../payments/queries';
import { standingNews } from './standing-news';

interface StandingBannerProps {
  className?: string;
  /** The subscription's own tab says all this itself. */
  quiet: boolean;
}

/** Staff, and an owner while billing is down, get only what catalogue knows. */
export function StandingBanner({ className, quiet }: StandingBannerProps): ReactElement | null {
  const { data: account, isLoading } = useBillingAccount(useIsOwner());
  const { data: establishment } = useOwnEstablishment(account?.standing === 'good');
  const news = account && standingNews(account);

  if (establishment?.suspended) {
    return (
      <Alert tone="warning" className={className}>
        Le compte du responsable est suspendu&nbsp;: les clients ne peuvent ni trouver
        l’établissement ni y réserver. Les rendez-vous déjà pris sont maintenus.
      </Alert>
    );
  }
  if (quiet || isLoading) return null;
  if (news) {
    return (
      <Alert tone={news.tone} className={className}>
        <div className={payments.withAction}>
          <p>{news.text}</p>
          <ButtonLink to={tabAddress('subscription')} variant="secondary" size="sm">
            {news.action}
          </ButtonLink>
        </div>
      </Alert>
    );
  }
  if (establishment?.listed !== false) return null;
  return (
    <Alert tone={account ? 'info' : 'warning'} className={className}>
      {account
        ? 'Votre abonnement est actif\u00a0: la mise en ligne de votre établissement est en cours.'
        : 'Votre établissement n’est pas en ligne\u00a0: les clients ne peuvent ni le trouver ni y réserver.'}
    </Alert>
  );
}
