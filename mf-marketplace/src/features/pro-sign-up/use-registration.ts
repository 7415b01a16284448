import type { SessionUser } from '@belle-heure/contracts';
import { ApiError, useApi, useShell } from '@belle-heure/remote-kit';
import type { Draft } from './draft';
import { detailsSchema } from './step-rules';

/** Gives the function that makes an owner of a visitor or a client, and leaves an owner alone. */
export function useRegistration(user: SessionUser | undefined): (draft: Draft) => Promise<void> {
  const api = useApi();
  const { auth } = useShell();
  return async (draft) => {
    if (user?.providerId) return;
    const details = detailsSchema.parse(draft);
    if (!user) {
      const { email, password, username } = draft;
      await auth.signUpProfessional({ ...details, email, password, username });
      return;
    }
    try {
      await api('POST /api/identity/me/establishment', { body: details });
    } catch (error) {
      // Another tab did it, or an earlier attempt whose answer was lost.
      if (!(error instanceof ApiError && error.code === 'already_professional')) throw error;
    }
    await auth.refresh();
  };
}
