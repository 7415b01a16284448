import { usePageMeta } from '@belle-heure/remote-kit';
import { ButtonLink, Container, EmptyState, Loading, Skeleton } from '@belle-heure/ui';
import { SearchX } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { Breadcrumb } from './breadcrumb';
import { Cover } from './cover';
import { EstablishmentMeta } from './establishment-meta';
import styles from './establishment-page.module.css';
import { PracticalInfo } from './practical-info';
import { ProviderHeader } from './provider-header';
import { ProviderTabs } from './provider-tabs';
import { useEstablishment } from './queries';
import { WholeMenu } from './whole-menu';

export default function EstablishmentPage(): ReactElement {
  const { slug = '' } = useParams();
  const skeleton = (
    <Loading className={styles.skeleton}>
      <Skeleton className={styles.cover} />
      <Skeleton shape="title" />
      <Skeleton />
    </Loading>
  );
  return (
    <Container>
      <Suspense key={slug} fallback={skeleton}>
        <LoadedEstablishment slug={slug} />
      </Suspense>
    </Container>
  );
}

function LoadedEstablishment({ slug }: { slug: string }): ReactElement {
  const establishment = useEstablishment(slug);
  if (!establishment) return <MissingEstablishment />;
  const { types, address, services } = establishment;
  return (
    <>
      <EstablishmentMeta establishment={establishment} />
      <Breadcrumb category={types[0]} city={address.city} />
      <Cover {...establishment} />
      <div className={styles.layout}>
        <ProviderHeader provider={establishment} isTitle />
        <ProviderTabs provider={establishment} menu={<WholeMenu services={services} />} />
        <PracticalInfo provider={establishment} className={styles.practical} />
      </div>
    </>
  );
}

function MissingEstablishment(): ReactElement {
  usePageMeta({ title: 'Établissement non trouvé', status: 404, noIndex: true });
  return (
    <EmptyState
      icon={SearchX}
      title="Établissement non trouvé"
      headingLevel={1}
      action={<ButtonLink to="/services">Voir tous les services</ButtonLink>}
      className={styles.missing}
    >
      Cet établissement n’existe pas, ou n’est plus sur Belle Heure.
    </EmptyState>
  );
}
