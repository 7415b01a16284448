import { formatWait } from '@belle-heure/locale';
import { Alert } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import type { AuthAttempt } from './use-auth-attempt';

export function waitSentence(seconds: number): string {
  const wait =
    seconds > 60 ? formatWait(seconds) : `${seconds} ${seconds > 1 ? 'secondes' : 'seconde'}`;
  return `Veuillez patienter ${wait} avant de réessayer.`;
}

export function AttemptAlerts({ failure, secondsToWait }: AuthAttempt): ReactElement {
  return (
    <>
      {failure && <Alert tone="error">{failure}</Alert>}
      {secondsToWait > 0 && (
        <Alert tone="warning">
          <span role="timer">{waitSentence(secondsToWait)}</span>
        </Alert>
      )}
    </>
  );
}
