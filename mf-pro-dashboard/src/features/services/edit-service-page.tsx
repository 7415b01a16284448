import { ApiError, usePageMeta, useShell } from '@belle-heure/remote-kit';
import {
  ButtonLink,
  Container,
  EmptyState,
  ErrorState,
  Loading,
  PageHeader,
  Skeleton,
} from '@belle-heure/ui';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { tabAddress } from '../dashboard/tab-address';
import { useServiceToEdit } from './queries';
import { ServiceForm } from './service-form';
import styles from '../forms/form.module.css';

const TITLE = 'Modifier le service';

function Editor({ id }: { id: string }): ReactElement {
  const { navigate, notify } = useShell();
  const { data: service, error, refetch } = useServiceToEdit(id);

  function onSaved(): void {
    notify({ tone: 'success', message: 'Service mis à jour avec succès' });
    navigate(tabAddress('services'));
  }

  if (service) {
    return (
      <ServiceForm
        service={service}
        submitLabel="Enregistrer"
        failureMessage="Erreur lors de la mise à jour du service"
        onSaved={onSaved}
      />
    );
  }
  if (error instanceof ApiError && [400, 404].includes(error.status)) {
    const back = <ButtonLink to={tabAddress('services')}>Voir mes services</ButtonLink>;
    return (
      <EmptyState icon={SearchX} title="Service non trouvé" action={back}>
        Il a peut-être été supprimé.
      </EmptyState>
    );
  }
  if (error) return <ErrorState onRetry={() => void refetch()}>{error.message}</ErrorState>;
  return (
    <Loading>
      <Skeleton className={styles.placeholder} />
    </Loading>
  );
}

export default function EditServicePage(): ReactElement {
  const { id = '' } = useParams();
  usePageMeta({ title: TITLE, noIndex: true });
  return (
    <Container width="medium">
      <PageHeader eyebrow="Espace professionnel" title={TITLE} />
      <Editor key={id} id={id} />
    </Container>
  );
}
