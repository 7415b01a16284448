import { buttonClassName } from '@belle-heure/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { CopyButton } from './copy-button';
import styles from './factors.module.css';

interface AppKeyProps {
  qr_code: string;
  secret: string;
  uri: string;
}

export function AppKey({ qr_code, secret, uri }: AppKeyProps): ReactElement {
  // The button that led here is gone.
  const lead = useRef<HTMLParagraphElement>(null);
  useEffect(() => lead.current?.focus(), []);
  return (
    <>
      <p ref={lead} tabIndex={-1} className={styles.lead}>
        Scannez ce QR code avec votre application, puis saisissez le code qu’elle affiche.
      </p>
      <div className={styles.setup}>
        <img
          src={`data:image/svg+xml,${encodeURIComponent(qr_code)}`}
          alt="QR code à scanner"
          width={176}
          height={176}
        />
        <div>
          <p className={styles.muted}>Ou saisissez-y cette clé&nbsp;:</p>
          <code>{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
          <div className={styles.buttons}>
            <CopyButton text={secret} label="Copier la clé" />
            <a
              href={uri}
              className={buttonClassName({ variant: 'secondary', className: styles.onTouch })}
            >
              Ouvrir l’application
            </a>
          </div>
        </div>
      </div>
    </>
  );
}
