import { useApi } from '@belle-heure/remote-kit';
import { ButtonLink } from '@belle-heure/ui';
import { MailX } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkPage } from './link-page';
import { OneStep } from './one-step';

const WORDING = {
  ask: {
    icon: MailX,
    title: 'Ne plus recevoir la newsletter',
    text: 'Votre adresse sera retirée de la liste. Les emails qui concernent vos rendez-vous ne changent pas.',
    label: 'Me désinscrire',
  },
  done: {
    title: 'Votre désinscription est enregistrée',
    text: 'Vous ne recevrez plus la newsletter.',
    action: <ButtonLink to="/">Retour à l’accueil</ButtonLink>,
  },
  ifDead: {
    advice: 'Ouvrez-le à nouveau depuis l’email, ou écrivez-nous pour retirer votre accord.',
    action: <ButtonLink to="/privacy">Exercer mes droits</ButtonLink>,
  },
};

export default function UnsubscribePage(): ReactElement {
  const api = useApi();
  return (
    <LinkPage title={WORDING.ask.title}>
      {(token) => (
        <OneStep
          {...WORDING}
          act={() => api('POST /api/catalogue/newsletter/unsubscription', { body: { token } })}
        />
      )}
    </LinkPage>
  );
}
