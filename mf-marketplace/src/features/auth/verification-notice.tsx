import { VerificationNotice as Notice } from '@belle-heure/remote-kit';
import type { ReactElement } from 'react';
import { useProfile } from './use-profile';

export function VerificationNotice(): ReactElement {
  return <Notice query={useProfile()} lead="Vos rappels sont envoyés à" />;
}
