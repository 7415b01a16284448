import { useApi, useShell } from '@belle-heure/remote-kit';
import { ButtonLink } from '@belle-heure/ui';
import { useQueryClient } from '@tanstack/react-query';
import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkPage } from './link-page';
import { OneStep } from './one-step';

const ASK = {
  icon: MailCheck,
  title: 'Confirmez votre nouvelle adresse',
  text: 'Vous avez demandé à utiliser cette adresse pour votre compte Belle Heure\u00a0? Confirmez-la. Sinon, fermez simplement cette page.',
  label: 'Confirmer cette adresse',
};
const action = <ButtonLink to="/securite">Voir mon compte</ButtonLink>;
const DONE = {
  title: 'Votre adresse a été modifiée',
  text: 'C’est désormais avec elle que vous vous connectez, et là que nous vous écrirons.',
  action,
};
const IF_DEAD = {
  advice: 'Si votre adresse reste à changer, recommencez depuis votre compte.',
  action,
};

export default function ChangeEmailPage(): ReactElement {
  const api = useApi();
  const { auth } = useShell();
  const queryClient = useQueryClient();

  async function confirm(token: string): Promise<void> {
    await api('POST /api/identity/email-change', { body: { token } });
    void queryClient.invalidateQueries();
    // The change is made: if this fails, the next refresh brings the address.
    auth.refresh().catch(() => undefined);
  }

  return (
    <LinkPage title={ASK.title}>
      {(token) => <OneStep ask={ASK} act={() => confirm(token)} done={DONE} ifDead={IF_DEAD} />}
    </LinkPage>
  );
}
