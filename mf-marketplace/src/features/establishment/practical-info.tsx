import type { PublicEstablishment } from '@belle-heure/contracts';
import { formatAddress } from '@belle-heure/locale';
import { classNames } from '@belle-heure/ui';
import { ArrowUpRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { OpeningHours } from './opening-hours';
import styles from './practical-info.module.css';

interface PracticalInfoProps {
  provider: PublicEstablishment;
  className?: string;
}

export function PracticalInfo({ provider, className }: PracticalInfoProps): ReactElement {
  const { street, postcode, city } = provider.address;
  const onlyTravels = provider.types.every((type) => type === 'domicile');
  const query = new URLSearchParams({ query: formatAddress(provider.address) }).toString();
  return (
    <section className={classNames(styles.section, className)}>
      <h2>Informations pratiques</h2>
      <div className={styles.columns}>
        <div>
          <h3>Adresse</h3>
          <address>
            {street ??
              (onlyTravels ? 'Se déplace à domicile' : 'Adresse donnée par le professionnel')}
            <br />
            {postcode} {city}
          </address>
          {street && (
            <a
              href={`https://www.openstreetmap.org/search?${query}`}
              target="_blank"
              rel="nofollow noopener"
              className={styles.map}
            >
              Voir sur le plan
              <ArrowUpRight size={16} aria-hidden />
            </a>
          )}
        </div>
        <div>
          <h3>Horaires d’ouverture</h3>
          <OpeningHours providerId={provider.id} />
        </div>
      </div>
    </section>
  );
}
