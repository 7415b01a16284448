import { useShell } from '@belle-heure/remote-kit';
import { Alert, Button, TextField } from '@belle-heure/ui';
import { Copy } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import styles from './calendars.module.css';

export function FeedLink({ url }: { url: string }): ReactElement {
  const { notify } = useShell();
  const input = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      notify({ tone: 'success', message: 'Lien copié.' });
    } catch {
      input.current?.select();
      notify({ tone: 'error', message: 'La copie a été refusée. Copiez le lien sélectionné.' });
    }
  }

  return (
    <>
      <div className={styles.link}>
        <TextField
          ref={input}
          label="Lien secret, à ne pas partager"
          readOnly
          value={url}
          onFocus={({ target }) => target.select()}
        />
        <Button icon={Copy} onClick={() => void copy()}>
          Copier le lien
        </Button>
      </div>
      <dl className={styles.steps}>
        <dt>iPhone, Mac</dt>
        <dd>
          <a href={url.replace(/^https?:/, 'webcal:')}>S’abonner sur cet appareil</a>
        </dd>
        <dt>Google, Android</dt>
        <dd>Sur un ordinateur, ajoutez un autre agenda à partir de son URL, et collez le lien.</dd>
        <dt>Outlook</dt>
        <dd>Ajoutez un calendrier en vous abonnant à partir du web, et collez le lien.</dd>
      </dl>
      <Alert>
        Google Agenda ne relit ce lien que toutes les 12 à 24&nbsp;heures. Pour les rendez-vous du
        jour, fiez-vous à l’agenda Belle Heure.
      </Alert>
    </>
  );
}
