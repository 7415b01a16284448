import { Button, ButtonLink } from '@belle-heure/ui';
import { CloudOff, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { MessagePage } from './message-page';

interface ErrorPageProps {
  title?: string;
  detail?: string;
  onRetry: () => void;
}

export function ErrorPage({
  title = 'Erreur inattendue',
  detail = 'Une erreur est survenue. Cette page n’a pas pu s’afficher.',
  onRetry,
}: ErrorPageProps): ReactElement {
  const { pathname } = useLocation();
  const actions = (
    <>
      <Button icon={RotateCw} onClick={() => onRetry()}>
        Réessayer
      </Button>
      {pathname !== '/' && (
        <ButtonLink to="/" variant="secondary">
          Retour à l’accueil
        </ButtonLink>
      )}
    </>
  );
  return (
    <div role="alert">
      <MessagePage icon={CloudOff} title={title} status={500} actions={actions}>
        {detail}
      </MessagePage>
    </div>
  );
}
