import { useApi, useSession } from '@belle-heure/remote-kit';
import { ButtonLink } from '@belle-heure/ui';
import { useQueryClient } from '@tanstack/react-query';
import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { PROFILE_KEY } from '../auth/use-profile';
import { LinkPage } from './link-page';
import { OneStep } from './one-step';

const ASK = {
  icon: MailCheck,
  title: 'Confirmez votre adresse email',
  text: 'Vous avez créé un compte Belle Heure avec cette adresse\u00a0? Confirmez-la. Sinon, fermez simplement cette page.',
  label: 'Confirmer mon adresse',
};

export default function VerifyEmailPage(): ReactElement {
  const api = useApi();
  const queryClient = useQueryClient();
  const session = useSession();
  const professional = session.status === 'signed-in' && session.user.role === 'professional';

  async function verify(token: string): Promise<void> {
    await api('POST /api/identity/email-verification', { body: { token } });
    queryClient.removeQueries({ queryKey: PROFILE_KEY });
  }

  const done = {
    title: 'Votre adresse est confirmée',
    text: 'Merci\u00a0! C’est là que nous vous écrirons au sujet de vos rendez-vous.',
    action: professional ? (
      <ButtonLink to="/pro/dashboard">Ouvrir mon espace pro</ButtonLink>
    ) : (
      <ButtonLink to="/services">Trouver un service</ButtonLink>
    ),
  };
  const ifDead = {
    advice: 'Si votre adresse reste à confirmer, demandez un autre lien depuis vos réservations.',
    action: <ButtonLink to="/bookings">Voir mes réservations</ButtonLink>,
  };
  return (
    <LinkPage title={ASK.title}>
      {(token) => <OneStep ask={ASK} act={() => verify(token)} done={done} ifDead={ifDead} />}
    </LinkPage>
  );
}
