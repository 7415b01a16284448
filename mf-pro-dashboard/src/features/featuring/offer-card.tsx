import {
  FEATURING_OFFERS,
  PLACEMENT_CAPS,
  type PlacementOffer,
  type PlacementScope,
} from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { useApi } from '@belle-heure/remote-kit';
import { Alert, Badge, Button, Card, classNames, SelectField } from '@belle-heure/ui';
import { useState, type ReactNode } from 'react';
import { useCheckout } from '../payments/use-checkout';
import { Availability } from './availability';
import styles from './featuring.module.css';

const PITCHES: Record<PlacementScope, string> = {
  city: `Dans le top ${PLACEMENT_CAPS.city} de votre ville, au-dessus des résultats.`,
  category: `Dans le top ${PLACEMENT_CAPS.category} de votre catégorie, pour toute la France.`,
  home: `Parmi les ${PLACEMENT_CAPS.home} établissements à la une de la page d’accueil.`,
};

function actionOf({ heldUntil, featuredUntil }: PlacementOffer): string {
  if (heldUntil) return 'Reprendre le paiement';
  return featuredUntil ? 'Prolonger d’un mois' : 'Choisir cette offre';
}

interface OfferCardProps {
  /** Several only for an establishment with services in several categories. */
  choices: PlacementOffer[];
  timeZone: string;
}

export function OfferCard({ choices, timeZone }: OfferCardProps): ReactNode {
  const api = useApi();
  const [chosen, choose] = useState<string>();
  const checkout = useCheckout(({ scope, category }: PlacementOffer) =>
    api('POST /api/billing/pro/placements/checkout', {
      body: { scope, category: category ?? undefined },
    }),
  );
  const offer = choices.find(({ listName }) => listName === chosen) ?? choices[0];
  if (!offer) return null;
  const { scope, listName, priceCents, obstacle } = offer;
  const popular = scope === 'category';

  return (
    <Card as="li" className={classNames(styles.offer, popular && styles.popular)}>
      {popular && (
        <Badge tone="accent" className={styles.ribbon}>
          Populaire
        </Badge>
      )}
      <h3>{FEATURING_OFFERS[scope].label}</h3>
      <p className={styles.price}>
        <strong>{formatEuros(priceCents)}</strong> TTC pour un mois
      </p>
      <p className={styles.note}>{PITCHES[scope]}</p>
      {choices.length > 1 && (
        <SelectField label="Catégorie" value={listName} onChange={(e) => choose(e.target.value)}>
          {choices.map((choice) => (
            <option key={choice.listName}>{choice.listName}</option>
          ))}
        </SelectField>
      )}
      <Availability offer={offer} timeZone={timeZone} />
      {checkout.error && <Alert tone="error">{checkout.error.message}</Alert>}
      <Button
        variant={popular ? 'primary' : 'secondary'}
        className={styles.action}
        disabled={obstacle !== null}
        loading={checkout.leaving}
        onClick={() => checkout.mutate(offer)}
      >
        {obstacle === 'full' ? 'Complet' : actionOf(offer)}
      </Button>
    </Card>
  );
}
