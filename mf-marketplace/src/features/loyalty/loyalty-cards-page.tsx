import { LOYALTY_TIERS, TIER_TERMS } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { usePageMeta } from '@belle-heure/remote-kit';
import { ButtonLink, Container, EmptyState, PageHeader, Skeleton } from '@belle-heure/ui';
import { Gift } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LOYALTY_CARDS_ADDRESS, pageIn } from '../client-space/addresses';
import { BackToDashboard } from '../client-space/back-to-dashboard';
import spaceStyles from '../client-space/client-space.module.css';
import { PagedList } from '../client-space/paged-list';
import styles from './loyalty.module.css';
import { OwnCard } from './own-card';
import { useOwnCards } from './queries';

export const CARDS_FAILED = 'Impossible de charger vos cartes de fidélité';
export const NO_CARD_YET =
  'Votre première carte apparaîtra ici après une visite dans un établissement qui récompense la fidélité.';

export function LoyaltyCardsPage(): ReactElement {
  usePageMeta({ title: 'Mes Cartes de Fidélité', noIndex: true });
  const [query] = useSearchParams();
  const search = <ButtonLink to="/services">Trouver un service</ButtonLink>;
  return (
    <Container width="medium" className={spaceStyles.page}>
      <PageHeader title="Mes Cartes de Fidélité" actions={<BackToDashboard />} />
      <PagedList
        query={useOwnCards(pageIn(query))}
        address={LOYALTY_CARDS_ADDRESS}
        failure={CARDS_FAILED}
        skeleton={<Skeleton className={styles.skeleton} />}
        empty={
          <EmptyState icon={Gift} title="Aucune carte de fidélité" action={search}>
            {NO_CARD_YET}
          </EmptyState>
        }
      >
        {({ items }) => (
          <ul aria-label="Cartes de fidélité" className={styles.cards}>
            {items.map((card) => (
              <OwnCard key={card.id} card={card} />
            ))}
          </ul>
        )}
      </PagedList>
      <Tiers />
    </Container>
  );
}

function spendingFor(fromCents: number): string {
  if (fromCents === 0) return 'Dès la première visite';
  const odd = fromCents % 100;
  return `${odd > 0 ? 'Au-delà de' : 'Dès'} ${formatEuros(fromCents - odd)}`;
}

function Tiers(): ReactElement {
  return (
    <section className={styles.tiers}>
      <h2>Les niveaux</h2>
      <p className={styles.none}>Ils dépendent de ce que vous avez dépensé dans l’établissement.</p>
      <dl>
        {LOYALTY_TIERS.map((tier) => TIER_TERMS[tier]).map(({ label, fromCents, bonusPercent }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{spendingFor(fromCents)}</dd>
            {bonusPercent > 0 && <dd>+{bonusPercent}&nbsp;% de points</dd>}
          </div>
        ))}
      </dl>
    </section>
  );
}
