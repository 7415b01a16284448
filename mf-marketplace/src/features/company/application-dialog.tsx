import { useApi, useServerForm, useShell } from '@belle-heure/remote-kit';
import type { JobOffer } from '@belle-heure/site-content';
import { Alert, Button, Dialog, TextArea, TextField } from '@belle-heure/ui';
import { useId, type ReactElement } from 'react';
import { ContactLink } from '../prose/contact-link';
import styles from './application-dialog.module.css';

interface ApplicationDialogProps {
  /** Null for a spontaneous application. */
  offer: JobOffer | null;
  onClose: () => void;
}

export function ApplicationDialog({ offer, onClose }: ApplicationDialogProps): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const formId = useId();
  const { formProps, sending, errorOf, failure } = useServerForm(
    async ({ name = '', email = '', link, message = '' }) => {
      await api('POST /api/catalogue/job-applications', {
        body: { offerId: offer?.id, name, email, link, message },
      });
      notify({ tone: 'success', message: 'Merci, votre candidature est enregistrée.' });
      onClose();
    },
  );

  const footer = (
    <Button type="submit" form={formId} size="lg" fullWidth loading={sending}>
      Envoyer ma candidature
    </Button>
  );
  return (
    <Dialog title={offer?.title ?? 'Candidature spontanée'} onClose={onClose} footer={footer}>
      <form {...formProps} id={formId} className={styles.form}>
        {failure && <Alert tone="error">{failure}</Alert>}
        <TextField
          name="name"
          label="Prénom et nom"
          autoComplete="name"
          required
          error={errorOf('name')}
        />
        <TextField
          name="email"
          type="email"
          label="Email"
          autoComplete="email"
          required
          error={errorOf('email')}
        />
        <TextField
          name="link"
          type="url"
          label="Lien vers votre CV ou votre profil"
          optional
          error={errorOf('link')}
        />
        <TextArea
          name="message"
          label="Votre message"
          rows={5}
          required
          error={errorOf('message')}
        />
        <p className={styles.notice}>
          Ces informations ne servent qu’à étudier votre candidature. Pour les faire effacer,
          écrivez à <ContactLink to="privacy" />.
        </p>
      </form>
    </Dialog>
  );
}
