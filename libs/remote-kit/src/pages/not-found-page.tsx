import { ButtonLink } from '@belle-heure/ui';
import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import { MessagePage } from './message-page';

export function NotFoundPage(): ReactElement {
  return (
    <MessagePage
      icon={Compass}
      eyebrow="Erreur 404"
      title="Page introuvable"
      status={404}
      actions={<ButtonLink to="/">Retour à l’accueil</ButtonLink>}
    >
      Cette page n’existe pas, ou n’existe plus. Vérifiez son adresse, ou repartez de l’accueil.
    </MessagePage>
  );
}
