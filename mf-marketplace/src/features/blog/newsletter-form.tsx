import { NEWSLETTER_CONSENT } from '@belle-heure/contracts';
import { useApi, useServerForm } from '@belle-heure/remote-kit';
import { Alert, Button, Checkbox, Eyebrow, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './newsletter-form.module.css';

export function NewsletterForm(): ReactElement {
  const api = useApi();
  const { formProps, sending, sent, errorOf, failure } = useServerForm(({ email = '', consent }) =>
    api('POST /api/catalogue/newsletter/subscriptions', {
      body: { email, consent: consent === 'on' },
    }),
  );
  const consentError = errorOf('consent');
  return (
    <section className={styles.band}>
      <div>
        <Eyebrow>Newsletter</Eyebrow>
        <h2>Gardons le contact</h2>
        <p className={styles.lead}>
          Votre adresse ne sert qu’à la newsletter et n’est cédée à personne, comme l’explique notre{' '}
          <Link to="/privacy">politique de confidentialité</Link>.
        </p>
      </div>
      <form {...formProps} className={styles.form}>
        <TextField
          name="email"
          type="email"
          label="Votre adresse email"
          autoComplete="email"
          required
          error={errorOf('email')}
        />
        <Checkbox
          name="consent"
          label={NEWSLETTER_CONSENT}
          required
          aria-invalid={consentError ? true : undefined}
          hint={consentError && <span className={styles.refusal}>{consentError}</span>}
        />
        {failure && <Alert tone="error">{failure}</Alert>}
        {sent && (
          <Alert tone="success">
            Merci&nbsp;! Pour confirmer votre inscription, ouvrez le lien que nous vous envoyons par
            email.
          </Alert>
        )}
        <Button type="submit" loading={sending}>
          S’inscrire
        </Button>
      </form>
    </section>
  );
}
