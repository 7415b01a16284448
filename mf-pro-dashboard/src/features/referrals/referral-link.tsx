import { REFERRAL_DAYS, referralPath } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Button, Card, TextField, VisuallyHidden } from '@belle-heure/ui';
import { Check, Copy } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import styles from './referrals.module.css';

const CONFIRMATION_MS = 2000;

export function ReferralLink({ code }: { code: string }): ReactElement {
  const { notify } = useShell();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const link = `${window.location.origin}${referralPath(code)}`;

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      input.current?.select();
      notify({ tone: 'error', message: 'La copie a été refusée. Copiez le lien sélectionné.' });
    }
  }

  return (
    <Card className={styles.parts}>
      <div className={styles.link}>
        <TextField
          ref={input}
          label="Votre lien de parrainage"
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button icon={copied ? Check : Copy} onClick={() => void copy()}>
          {copied ? 'Copié\u00a0!' : 'Copier le lien'}
        </Button>
      </div>
      <VisuallyHidden>
        <span role="status">{copied && 'Lien copié'}</span>
      </VisuallyHidden>
      <p className={styles.note}>
        Un professionnel qui s’abonne par ce lien a son premier mois offert. Dès qu’il règle sa
        première facture d’abonnement, sous {REFERRAL_DAYS}&nbsp;jours, votre prochain paiement est
        repoussé d’un mois. Parrainez autant de professionnels que vous voulez.
      </p>
    </Card>
  );
}
