import { ButtonLink } from '@belle-heure/ui';
import { LockKeyhole } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { MessagePage } from './message-page';

export function ProfessionalsOnlyPage(): ReactElement {
  return (
    <MessagePage
      icon={LockKeyhole}
      title="Espace réservé aux professionnels"
      status={403}
      actions={<ButtonLink to="/">Retour à l’accueil</ButtonLink>}
    >
      Votre compte n’est pas un compte professionnel. Vous pouvez y{' '}
      <Link to="/ajouter-etablissement">ajouter votre établissement</Link>, ou vous connecter avec
      le compte de celui-ci.
    </MessagePage>
  );
}
