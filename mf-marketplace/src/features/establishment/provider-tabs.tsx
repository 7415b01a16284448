import type { PublicEstablishment } from '@belle-heure/contracts';
import { Loading, Skeleton, TabLinks, VisuallyHidden } from '@belle-heure/ui';
import { lazy, type ReactElement, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { readVisitChoice, visitQuery } from '../booking/visit-address';
import { LoadBoundary } from '../loading/load-boundary';
import styles from './provider-tabs.module.css';

const ReviewsPanel = lazy(() => import('../reviews/reviews-panel'));
const PhotoGallery = lazy(async () => ({
  default: (await import('../photos/photo-gallery')).PhotoGallery,
}));

const TABS = [
  { name: null, label: 'Prestations', content: 'les prestations' },
  { name: 'photos', label: 'Photos', content: 'les photos' },
  { name: 'reviews', label: 'Avis clients', content: 'les avis' },
] as const;

interface ProviderTabsProps {
  provider: PublicEstablishment;
  /** The service whose page this is, if it is one's. */
  serviceId?: string;
  menu: ReactNode;
}

export function ProviderTabs({ provider, serviceId, menu }: ProviderTabsProps): ReactElement {
  const { pathname } = useLocation();
  const [query] = useSearchParams();
  const current = TABS.find(({ name }) => name === query.get('tab')) ?? TABS[0];
  const visit = readVisitChoice(query);
  const tabs = TABS.map(({ name, label }) => ({
    to: pathname + visitQuery(visit, new URLSearchParams(name ? { tab: name } : {})),
    label,
    current: name === current.name,
  }));
  return (
    <section className={styles.tabs}>
      <TabLinks label="Découvrir l’établissement" tabs={tabs} />
      <h2>
        <VisuallyHidden>{current.label}</VisuallyHidden>
      </h2>
      <LoadBoundary
        key={current.name}
        errorTitle={`Impossible de charger ${current.content}`}
        skeleton={
          <Loading>
            <Skeleton className={styles.skeleton} />
          </Loading>
        }
      >
        {current.name === null && menu}
        {current.name === 'photos' && (
          <PhotoGallery providerId={provider.id} providerName={provider.name} />
        )}
        {current.name === 'reviews' && (
          <ReviewsPanel providerId={provider.id} serviceId={serviceId} />
        )}
      </LoadBoundary>
    </section>
  );
}
