import { establishmentPath, type OwnEstablishment } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Button, buttonClassName, TextField } from '@belle-heure/ui';
import { Check, Copy, Download } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { FormSection } from '../forms/form-section';
import styles from './establishment.module.css';
import { qrCodePng, qrCodeSvg } from './qr-code';

const CONFIRMATION_MS = 2000;

export function PublicLinkCard({
  establishment,
}: {
  establishment: OwnEstablishment;
}): ReactElement {
  const { notify } = useShell();
  const url = location.origin + establishmentPath(establishment);
  const files = useMemo(() => ({ png: qrCodePng(url), svg: qrCodeSvg(url) }), [url]);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      field.current?.select();
      notify({
        tone: 'error',
        message: 'La copie a échoué. Le lien est sélectionné\u00a0: copiez-le.',
      });
    }
  }

  return (
    <FormSection
      title="Votre lien de réservation"
      headingLevel={3}
      description="À partager sur vos réseaux. Il ne change jamais, même si vous changez de nom."
    >
      <div className={styles.link}>
        <TextField ref={field} label="Lien public" readOnly value={url} />
        <Button variant="secondary" icon={copied ? Check : Copy} onClick={() => void copy()}>
          <span aria-live="polite">{copied ? 'Lien copié' : 'Copier le lien'}</span>
        </Button>
      </div>
      <div className={styles.qr}>
        <img src={files.svg} width={132} height={132} alt="QR code de votre page" />
        <div>
          <p>Pour votre vitrine et vos cartes de visite.</p>
          {(['png', 'svg'] as const).map((format) => (
            <a
              key={format}
              href={files[format]}
              download={`qr-${establishment.slug}.${format}`}
              aria-label={`Télécharger le QR code en ${format.toUpperCase()}`}
              className={buttonClassName({ variant: 'ghost', size: 'sm' })}
            >
              <Download size={18} aria-hidden />
              {format.toUpperCase()}
            </a>
          ))}
        </div>
      </div>
    </FormSection>
  );
}
