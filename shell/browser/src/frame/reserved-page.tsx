import { MessagePage, PageShown, RequireSession } from '@belle-heure/remote-kit';
import { ButtonLink } from '@belle-heure/ui';
import { LockKeyhole } from 'lucide-react';
import type { ReactElement } from 'react';

/** In place of a remote that is for another role. A visitor is sent to sign in. */
export function ReservedPage(): ReactElement {
  return (
    <RequireSession>
      <MessagePage
        icon={LockKeyhole}
        title="Espace réservé"
        status={403}
        actions={<ButtonLink to="/">Retour à l’accueil</ButtonLink>}
      >
        Votre compte n’a pas accès à cette partie du site.
      </MessagePage>
      <PageShown />
    </RequireSession>
  );
}
