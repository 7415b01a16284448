import { photoUrl } from '@belle-heure/contracts';
import { formatDuration, formatEuros } from '@belle-heure/locale';
import { usePageMeta } from '@belle-heure/remote-kit';
import { ButtonLink, Container, EmptyState, Loading, Skeleton } from '@belle-heure/ui';
import { SearchX } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { BookingPanel } from '../booking/booking-panel';
import { Breadcrumb } from '../establishment/breadcrumb';
import { PracticalInfo } from '../establishment/practical-info';
import { ProviderHeader } from '../establishment/provider-header';
import { ProviderTabs } from '../establishment/provider-tabs';
import { describeService } from '../establishment/structured-data';
import { OtherServices } from './other-services';
import { useService, type ServiceDetail } from './queries';
import { ServiceIntro } from './service-intro';
import styles from './service-page.module.css';

export default function ServicePage(): ReactElement {
  const { id = '' } = useParams();
  return (
    <Container>
      <Suspense key={id} fallback={<ServiceSkeleton />}>
        <LoadedService id={id} />
      </Suspense>
    </Container>
  );
}

function LoadedService({ id }: { id: string }): ReactElement {
  const service = useService(id);
  return service ? <FoundService service={service} /> : <MissingService />;
}

function FoundService({ service }: { service: ServiceDetail }): ReactElement {
  const { title, provider, durationMinutes, priceCents } = service;
  const photo = service.image ?? provider.logo;
  usePageMeta({
    title: `${title} · ${provider.name}, ${provider.city}`,
    description: `${title} chez ${provider.name} à ${provider.city} : ${formatDuration(durationMinutes)}, ${formatEuros(priceCents)}. Choisissez votre créneau et réservez en ligne.`,
    canonicalPath: `/services/${service.id}`,
    imagePath: photo ? photoUrl(photo, 960) : undefined,
    structuredData: (origin) => describeService(origin, service),
  });
  return (
    <>
      <Breadcrumb category={service.category} city={provider.city} />
      <div className={styles.layout}>
        <ServiceIntro service={service} />
        <BookingPanel service={service} className={styles.booking} />
        <div className={styles.details}>
          <ProviderHeader provider={provider} />
          <ProviderTabs
            provider={provider}
            serviceId={service.id}
            menu={<OtherServices service={service} />}
          />
          <PracticalInfo provider={provider} />
        </div>
      </div>
    </>
  );
}

function MissingService(): ReactElement {
  usePageMeta({ title: 'Service non trouvé', status: 404, noIndex: true });
  return (
    <EmptyState
      icon={SearchX}
      title="Service non trouvé"
      headingLevel={1}
      action={<ButtonLink to="/services">Voir tous les services</ButtonLink>}
      className={styles.missing}
    >
      Cette prestation n’existe pas, ou n’est plus proposée.
    </EmptyState>
  );
}

function ServiceSkeleton(): ReactElement {
  return (
    <Loading className={styles.skeleton}>
      <div className={styles.layout}>
        <Skeleton />
        <Skeleton />
      </div>
    </Loading>
  );
}
