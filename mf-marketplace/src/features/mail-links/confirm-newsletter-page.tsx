import { NEWSLETTER_CONSENT } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { ButtonLink } from '@belle-heure/ui';
import { MailOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkPage } from './link-page';
import { OneStep } from './one-step';

const WORDING = {
  ask: {
    icon: MailOpen,
    title: 'Confirmez votre inscription',
    text: NEWSLETTER_CONSENT,
    label: 'Confirmer mon inscription',
  },
  done: {
    title: 'Votre inscription est confirmée',
    text: 'Chaque newsletter contient un lien pour vous désinscrire.',
    action: <ButtonLink to="/blog">Lire le blog</ButtonLink>,
  },
  ifDead: {
    advice: 'Vous pouvez vous inscrire à nouveau, en bas du blog.',
    action: <ButtonLink to="/blog">Aller au blog</ButtonLink>,
  },
};

export default function ConfirmNewsletterPage(): ReactElement {
  const api = useApi();
  return (
    <LinkPage title={WORDING.ask.title}>
      {(token) => (
        <OneStep
          {...WORDING}
          act={() => api('POST /api/catalogue/newsletter/confirmation', { body: { token } })}
        />
      )}
    </LinkPage>
  );
}
