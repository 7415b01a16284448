import {
  PLACEMENT_CAPS,
  PLACEMENT_OBSTACLES,
  type PlacementObstacle,
  type PlacementOffer,
} from '@belle-heure/contracts';
import { formatDate, formatDateTime, plural } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { tabAddress, type TabName } from '../dashboard/tab-address';
import styles from './featuring.module.css';

const REMEDIES: Record<Exclude<PlacementObstacle, 'full'>, [TabName, label: string]> = {
  unlisted: ['subscription', 'Voir mon abonnement'],
  no_service: ['services', 'Voir mes services'],
  no_category: ['services', 'Voir mes services'],
  no_city: ['establishment', 'Voir mon adresse'],
};

interface AvailabilityProps {
  offer: PlacementOffer;
  timeZone: string;
}

export function Availability({ offer, timeZone }: AvailabilityProps): ReactElement {
  const { scope, listName, placesLeft, freesAt, featuredUntil, obstacle } = offer;
  return (
    <div className={styles.availability}>
      {placesLeft !== null && (
        <p>
          <strong>{listName}</strong>
          {placesLeft > 0
            ? `${plural(placesLeft, 'place restante', 'places restantes')} sur ${PLACEMENT_CAPS[scope]}`
            : PLACEMENT_OBSTACLES.full}
        </p>
      )}
      {featuredUntil && (
        <p className={styles.featured}>
          Vous y êtes jusqu’au {formatDate(featuredUntil, timeZone)}.
        </p>
      )}
      {obstacle === 'full' && freesAt && (
        <p>La prochaine devrait se libérer le {formatDateTime(freesAt, timeZone, 'long')}.</p>
      )}
      {obstacle && obstacle !== 'full' && (
        <p>
          {PLACEMENT_OBSTACLES[obstacle]}{' '}
          <Link to={tabAddress(REMEDIES[obstacle][0])}>{REMEDIES[obstacle][1]}</Link>
        </p>
      )}
    </div>
  );
}
