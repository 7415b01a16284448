import { FEATURING_OFFERS, PLACEMENT_CAPS } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { Alert, Badge, Card } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Section } from '../pitch/section';
import { PLAN_OFFERS, type Offer } from './plan-offers';
import styles from './pricing.module.css';

const PLACEMENTS: Offer[] = [
  {
    label: 'Locale',
    priceCents: FEATURING_OFFERS.city.priceCents,
    per: 'mois',
    terms: `Parmi les ${PLACEMENT_CAPS.city} établissements mis en avant dans votre ville.`,
  },
  {
    label: 'Catégorie',
    priceCents: FEATURING_OFFERS.category.priceCents,
    per: 'mois',
    badge: 'Populaire',
    terms: `Parmi les ${PLACEMENT_CAPS.category} établissements mis en avant dans votre catégorie.`,
  },
  {
    label: 'Nationale',
    priceCents: FEATURING_OFFERS.home.priceCents,
    per: 'mois',
    terms: `Parmi les ${PLACEMENT_CAPS.home} établissements de la page d’accueil.`,
  },
];

function Offers({ offers }: { offers: Offer[] }): ReactElement {
  return (
    <ul className={styles.offers}>
      {offers.map(({ label, priceCents, per, badge, terms }) => (
        <Card as="li" key={label} className={styles.offer}>
          <div className={styles.name}>
            <h3>{label}</h3>
            {badge && <Badge tone="accent">{badge}</Badge>}
          </div>
          <p className={styles.price}>
            <strong>{formatEuros(priceCents)}</strong> TTC par {per}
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
        <Offers offers={Object.values(PLAN_OFFERS)} />
        <Alert>
          L’abonnement se règle par carte à l’inscription, et se renouvelle automatiquement selon
          nos <Link to="/terms">conditions</Link>. Avec le parrainage d’un autre professionnel,
          votre premier mois est offert, et il en gagne un aussi.
        </Alert>
      </Section>
      <Section eyebrow="En option" title="Une mise en avant pour gagner en visibilité">
        <Offers offers={PLACEMENTS} />
        <Alert>
          Ces emplacements s’achètent depuis votre espace, pour un mois et sans renouvellement
          automatique, tant qu’il reste de la place. Ils portent la mention «&nbsp;Sponsorisé&nbsp;»
          et ne changent pas <Link to="/classement">l’ordre des résultats</Link>.
        </Alert>
      </Section>
    </>
  );
}
