import { CATEGORIES, type PublicEstablishment } from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import { Avatar, buttonClassName } from '@belle-heure/ui';
import { ArrowUpRight, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './service-details.module.css';

const LINK_LABELS = [
  ['website', 'Site web'],
  ['instagram', 'Instagram'],
  ['facebook', 'Facebook'],
] as const;

export function ProviderHeader({ provider }: { provider: PublicEstablishment }): ReactElement {
  const className = buttonClassName({ variant: 'secondary', size: 'sm' });
  return (
    <section className={styles.section}>
      <div className={styles.identity}>
        <Avatar name={provider.name} size="lg" />
        <div>
          <h2>{provider.name}</h2>
          <p>
            {[...provider.types.map((type) => CATEGORIES[type].name), provider.address.city].join(
              ' · ',
            )}
          </p>
        </div>
      </div>
      {provider.bio && <p className={styles.bio}>{provider.bio}</p>}
      <div className={styles.links}>
        <a href={`tel:${provider.phone}`} className={className}>
          <Phone size={16} aria-hidden />
          {formatPhone(provider.phone)}
        </a>
        {LINK_LABELS.map(
          ([name, label]) =>
            provider[name] && (
              <a
                key={name}
                href={provider[name]}
                target="_blank"
                rel="nofollow ugc noopener"
                className={className}
              >
                {label}
                <ArrowUpRight size={16} aria-hidden />
              </a>
            ),
        )}
      </div>
    </section>
  );
}
