import { formatPhone } from '@belle-heure/locale';
import { ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { AppCodeForm } from './app-code-form';
import { AppKey } from './app-key';
import { EnrolmentForm, type Enrolled } from './enrolment-form';
import styles from './factors.module.css';
import { SmsCodeForm } from './sms-code-form';
import { useFactorStatus } from './use-factor-api';

/** Choosing a factor, then proving it. */
export function Enrolment({ onVerified }: { onVerified?: () => void }): ReactElement {
  const { data: status, isError, refetch } = useFactorStatus();
  const [factor, setFactor] = useState<Enrolled>();

  if (factor?.type === 'phone') {
    return (
      <SmsCodeForm
        factorId={factor.id}
        recipient={formatPhone(factor.phone)}
        sendsAtOnce
        onVerified={onVerified}
      />
    );
  }
  if (factor) {
    return (
      <AppCodeForm factorId={factor.id} takesFocus={false} onVerified={onVerified}>
        <AppKey {...factor.totp} />
      </AppCodeForm>
    );
  }
  if (status) return <EnrolmentForm types={status.types} onEnrolled={setFactor} />;
  if (isError) return <ErrorState onRetry={() => void refetch()} />;
  return (
    <Loading>
      <Skeleton className={styles.skeleton} />
    </Loading>
  );
}
