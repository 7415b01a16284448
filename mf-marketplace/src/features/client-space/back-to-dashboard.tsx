import { ButtonLink } from '@belle-heure/ui';
import { ChevronLeft } from 'lucide-react';
import type { ReactElement } from 'react';

export function BackToDashboard(): ReactElement {
  return (
    <ButtonLink to="/dashboard" variant="secondary" icon={ChevronLeft}>
      Mon espace
    </ButtonLink>
  );
}
