import { usePageMeta, useShell } from '@belle-heure/remote-kit';
import { Container, PageHeader } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { tabAddress } from '../dashboard/tab-address';
import { ServiceForm } from './service-form';

const TITLE = 'Créer un Nouveau Service';

export default function CreateServicePage(): ReactElement {
  const { navigate, notify } = useShell();
  usePageMeta({ title: TITLE, noIndex: true });

  function onSaved(): void {
    notify({ tone: 'success', message: 'Service créé avec succès' });
    navigate(tabAddress('services'));
  }

  return (
    <Container width="medium">
      <PageHeader
        eyebrow="Espace professionnel"
        title={TITLE}
        description="Il est publié dès sa création, sauf si vous le gardez en brouillon."
      />
      <ServiceForm
        submitLabel="Créer le service"
        failureMessage="Erreur lors de la création du service"
        onSaved={onSaved}
      />
    </Container>
  );
}
