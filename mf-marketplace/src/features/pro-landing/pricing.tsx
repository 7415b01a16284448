import { PLACEMENT_CAPS } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { Alert, Badge, Card } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Section } from '../pitch/section';
import styles from './pricing.module.css';

interface Offer {
  name: string;
  cents: number;
  per: 'mois' | 'an';
  badge?: string;
  terms: ReactNode;
}

const MONTHLY_CENTS = 3490;
const YEARLY_CENTS = 34_900;

const SUBSCRIPTIONS: Offer[] = [
  {
    name: 'Abonnement mensuel',
    cents: MONTHLY_CENTS,
    per: 'mois',
    terms: 'Avec un engagement de 12\u00a0mois.',
  },
  {
    name: 'Forfait annuel',
    cents: YEARLY_CENTS,
    per: 'an',
    badge: `Économisez ${formatEuros(12 * MONTHLY_CENTS - YEARLY_CENTS)}`,
    terms: (
      <>
        Au lieu de <s>{formatEuros(12 * MONTHLY_CENTS)}</s> en douze mensualités.
      </>
    ),
  },
];

const PLACEMENTS: Offer[] = [
  {
    name: 'Locale',
    cents: 2900,
    per: 'mois',
    terms: `Parmi les ${PLACEMENT_CAPS.city} établissements mis en avant dans votre ville.`,
  },
  {
    name: 'Catégorie',
    cents: 4900,
    per: 'mois',
    badge: 'Populaire',
    terms: `Parmi les ${PLACEMENT_CAPS.category} établissements mis en avant dans votre catégorie.`,
  },
  {
    name: 'Nationale',
    cents: 9900,
    per: 'mois',
    terms: `Parmi les ${PLACEMENT_CAPS.home} établissements de la page d’accueil.`,
  },
];

function Offers({ offers }: { offers: Offer[] }): ReactElement {
  return (
    <ul className={styles.offers}>
      {offers.map(({ name, cents, per, badge, terms }) => (
        <Card as="li" key={name} className={styles.offer}>
          <div className={styles.name}>
            <h3>{name}</h3>
            {badge && <Badge tone="accent">{badge}</Badge>}
          </div>
          <p className={styles.price}>
            <strong>{formatEuros(cents)}</strong> TTC par {per}
          </p>
          <p>{terms}</p>
        </Card>
      ))}
    </ul>
  );
}

export function Pricing(): ReactElement {
  return (
    <>
      <Section eyebrow="Tarifs" title="Un abonnement, aucune commission" tinted>
        <Offers offers={SUBSCRIPTIONS} />
        <Alert>
          Le paiement en ligne n’est pas encore ouvert&nbsp;: l’inscription ne demande aucune carte
          bancaire, et rien ne vous est prélevé.
        </Alert>
      </Section>
      <Section eyebrow="En option" title="Une mise en avant pour gagner en visibilité">
        <Offers offers={PLACEMENTS} />
        <Alert>
          Ces emplacements ne s’achètent pas encore en ligne. Ils portent la mention
          «&nbsp;Sponsorisé&nbsp;» et ne changent pas{' '}
          <Link to="/classement">l’ordre des résultats</Link>.
        </Alert>
      </Section>
    </>
  );
}
