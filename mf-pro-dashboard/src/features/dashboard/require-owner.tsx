import { MessagePage } from '@belle-heure/remote-kit';
import { ButtonLink } from '@belle-heure/ui';
import { LockKeyhole } from 'lucide-react';
import type { ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { tabAddress } from './tab-address';
import { useIsOwner } from './use-is-owner';

/** Guards the routes nested in it. The services enforce access; this only explains. */
export function RequireOwner(): ReactElement {
  if (useIsOwner()) return <Outlet />;
  return (
    <MessagePage
      icon={LockKeyhole}
      title="Page réservée au responsable"
      status={403}
      actions={<ButtonLink to={tabAddress('agenda')}>Ouvrir l’agenda</ButtonLink>}
    >
      Seul le responsable de l’établissement peut modifier ses services et ses tarifs.
    </MessagePage>
  );
}
