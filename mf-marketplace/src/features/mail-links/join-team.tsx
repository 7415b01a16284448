import { joinTeamPath, type SessionUser } from '@belle-heure/contracts';
import { useApi, useShell } from '@belle-heure/remote-kit';
import { Alert, Button } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';

interface JoinTeamProps {
  token: string;
  /** The invited address. */
  email: string;
  user: SessionUser;
}

export function JoinTeam({ token, email, user }: JoinTeamProps): ReactElement {
  const api = useApi();
  const { auth, navigate } = useShell();
  const invited = user.email === email;

  async function join(): Promise<void> {
    await api('POST /api/identity/invitation/accept', { body: { token } });
    await auth.refresh();
    navigate('/pro/dashboard', { replace: true });
  }

  async function changeAccount(): Promise<void> {
    await auth.signOut();
    navigate(joinTeamPath(token), { replace: true });
  }

  const { mutate, isPending, error } = useMutation({ mutationFn: invited ? join : changeAccount });
  return (
    <>
      <p>
        {invited
          ? `Votre compte ${email} deviendra aussi votre accès professionnel.`
          : `Cette invitation est pour ${email}, mais le compte ouvert est ${user.email}.`}
      </p>
      {error && <Alert tone="error">{error.message}</Alert>}
      <Button size="lg" loading={isPending} onClick={() => mutate()}>
        {invited ? 'Rejoindre l’équipe' : 'Changer de compte'}
      </Button>
    </>
  );
}
