import { ButtonLink } from '@belle-heure/ui';
import { LockKeyhole } from 'lucide-react';
import type { ReactElement } from 'react';
import { MessagePage } from './message-page';

export function ProfessionalsOnlyPage(): ReactElement {
  return (
    <MessagePage
      icon={LockKeyhole}
      title="Espace réservé aux professionnels"
      status={403}
      actions={<ButtonLink to="/">Retour à l’accueil</ButtonLink>}
    >
      Votre compte n’est pas un compte professionnel. Pour gérer un établissement, déconnectez-vous,
      puis connectez-vous avec le compte de celui-ci.
    </MessagePage>
  );
}
