import { defaultImageFor, ServiceImage } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './establishment-page.module.css';
import type { EstablishmentDetail } from './queries';

/** Up to three different pictures from the menu, photos first. */
export function Cover({ id, types, services }: EstablishmentDetail): ReactElement {
  const byPicture = new Map(
    [...services]
      .sort((a, b) => Number(b.image !== null) - Number(a.image !== null))
      .map((service) => [service.image?.id ?? defaultImageFor(service), service]),
  );
  const [first, ...others] = [...byPicture.values()].slice(0, 3);
  const standIn = { id, category: types[0] ?? null, image: null };
  return (
    <div className={styles.cover}>
      <ServiceImage service={first ?? standIn} sizes="(min-width: 40rem) 50vw, 100vw" priority />
      {others.map((service) => (
        <ServiceImage key={service.id} service={service} sizes="25vw" />
      ))}
    </div>
  );
}
