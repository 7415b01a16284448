import { CATEGORIES, establishmentPath, type PublicEstablishment } from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import { Avatar, buttonClassName, classNames, RatingSummary, VerifiedBadge } from '@belle-heure/ui';
import { ArrowUpRight, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ContactProvider } from './contact-provider';
import styles from './provider-header.module.css';

const LINK_LABELS = [
  ['website', 'Site web'],
  ['instagram', 'Instagram'],
  ['facebook', 'Facebook'],
] as const;

interface ProviderHeaderProps {
  provider: PublicEstablishment;
  /** On the establishment's own page it is the title; elsewhere it leads there. */
  isTitle?: boolean;
}

export function ProviderHeader({ provider, isTitle }: ProviderHeaderProps): ReactElement {
  const { name, logo, types, address, rating, bio, phone } = provider;
  const className = buttonClassName({ variant: 'secondary', size: 'sm' });
  return (
    <section className={classNames(styles.header, isTitle && styles.title)}>
      <div className={styles.identity}>
        <Avatar name={name} photo={logo} size="lg" className={styles.logo} />
        <div>
          {isTitle ? (
            <h1 tabIndex={-1}>{name}</h1>
          ) : (
            <h2>
              <Link to={establishmentPath(provider)}>{name}</Link>
            </h2>
          )}
          <p className={styles.facts}>
            <span>{[...types.map((type) => CATEGORIES[type].name), address.city].join(' · ')}</span>
            <RatingSummary rating={rating} label="Note de l’établissement" />
            {provider.verified && <VerifiedBadge />}
          </p>
        </div>
      </div>
      {bio && <p className={styles.bio}>{bio}</p>}
      <div className={styles.links}>
        {isTitle && <ContactProvider providerId={provider.id} />}
        <a href={`tel:${phone}`} className={className}>
          <Phone size={16} aria-hidden />
          {formatPhone(phone)}
        </a>
        {LINK_LABELS.map(
          ([field, label]) =>
            provider[field] && (
              <a
                key={field}
                href={provider[field]}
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
