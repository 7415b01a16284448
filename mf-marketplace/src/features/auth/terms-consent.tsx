import type { ReactElement } from 'react';
import styles from './auth-form.module.css';

export function TermsConsent(): ReactElement {
  return (
    <p className={styles.consent}>
      En continuant, vous acceptez les {/* In another tab, so that what was typed here is kept. */}
      <a href="/terms" target="_blank">
        Conditions générales d’utilisation
      </a>{' '}
      et confirmez avoir au moins 18&nbsp;ans.
    </p>
  );
}
