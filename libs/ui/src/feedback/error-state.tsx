import { CloudOff, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../actions/button';
import { EmptyState, type EmptyStateProps } from './empty-state';

export interface ErrorStateProps extends Pick<
  EmptyStateProps,
  'headingLevel' | 'className' | 'children'
> {
  title?: string;
  onRetry: () => void;
  retrying?: boolean;
}

export function ErrorState({
  title = 'Une erreur est survenue.',
  onRetry,
  retrying,
  children = 'Le chargement n’a pas abouti. Veuillez réessayer dans un instant.',
  ...state
}: ErrorStateProps): ReactElement {
  const retry = (
    <Button variant="secondary" icon={RotateCw} loading={retrying} onClick={() => onRetry()}>
      Réessayer
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState {...state} icon={CloudOff} title={title} action={retry}>
        {children}
      </EmptyState>
    </div>
  );
}
