import { useShell } from '@belle-heure/remote-kit';
import type { ReactElement, ReactNode } from 'react';
import { CodeForm } from './code-form';
import { useFactorApi } from './use-factor-api';

interface AppCodeFormProps {
  factorId: string;
  takesFocus?: boolean;
  onVerified?: () => void;
  children: ReactNode;
}

export function AppCodeForm({ factorId, onVerified, ...form }: AppCodeFormProps): ReactElement {
  const api = useFactorApi();
  const { auth } = useShell();

  // Challenged at the last moment, so that setting the app up may take any time.
  async function verify(code: string): Promise<void> {
    const params = { id: factorId };
    const { id } = await api('POST /auth/v1/factors/:id/challenge', { params, body: {} });
    await auth.openSession('POST /auth/v1/factors/:id/verify', {
      params,
      body: { challenge_id: id, code },
    });
    onVerified?.();
  }

  return <CodeForm {...form} onSubmit={verify} />;
}
