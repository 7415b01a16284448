import { ApiError, useApi } from '@belle-heure/remote-kit';
import { Button, buttonClassName, Dialog, FormDialog, PasswordField } from '@belle-heure/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { CopyButton } from './copy-button';
import styles from './factors.module.css';
import { FACTOR_STATUS_KEY } from './use-factor-api';

const TITLE = 'Vos codes de secours';

interface RecoveryCodesDialogProps {
  email: string;
  /** Making new codes cancels these, so it asks first. */
  hasCodes: boolean;
  onClose: () => void;
}

export function RecoveryCodesDialog({
  email,
  hasCodes,
  onClose,
}: RecoveryCodesDialogProps): ReactElement {
  const api = useApi();
  const queryClient = useQueryClient();
  /** Undefined until the server asks for it. */
  const [password, setPassword] = useState<string>();
  const {
    mutate: renew,
    data,
    error,
    isPending,
  } = useMutation({
    mutationFn: () =>
      api('POST /api/identity/me/recovery-codes', {
        body: { currentPassword: password || undefined },
      }),
    onSuccess: () => void queryClient.invalidateQueries({ queryKey: FACTOR_STATUS_KEY }),
    onError(refusal) {
      if (asksPassword(refusal)) setPassword((typed) => typed ?? '');
    },
    gcTime: 0,
  });
  useEffect(() => {
    if (!hasCodes) renew();
  }, [hasCodes, renew]);

  if (data) return <Codes email={email} codes={data.codes} onClose={onClose} />;
  return (
    <FormDialog
      title={TITLE}
      submitLabel="Générer les codes"
      busy={isPending}
      error={asksPassword(error) ? null : error}
      onSubmit={renew}
      onClose={onClose}
    >
      <p>
        {hasCodes
          ? 'Vos codes actuels cesseront de fonctionner, et de nouveaux les remplaceront.'
          : 'Ils vous permettront de vous connecter si vous perdez votre téléphone.'}
      </p>
      {password !== undefined && (
        <PasswordField
          label="Mot de passe actuel"
          autoComplete="current-password"
          required
          autoFocus
          value={password}
          onChange={({ target }) => setPassword(target.value)}
          error={asksPassword(error) ? error?.message : undefined}
        />
      )}
    </FormDialog>
  );
}

function asksPassword(error: unknown): boolean {
  return error instanceof ApiError && error.code === 'wrong_password';
}

function Codes({
  email,
  codes,
  onClose,
}: {
  email: string;
  codes: string[];
  onClose: () => void;
}): ReactElement {
  const text = [
    `Codes de secours Belle Heure de ${email}`,
    'Chacun ne sert qu’une fois.',
    '',
    ...codes,
    '',
  ].join('\n');
  return (
    <Dialog
      title={TITLE}
      onClose={onClose}
      footer={<Button onClick={onClose}>Je les ai mis de côté</Button>}
    >
      <div className={styles.stack}>
        <p>
          Si vous perdez votre téléphone, chacun de ces codes vous connecte une fois. Gardez-les en
          lieu sûr&nbsp;: <strong>ils ne seront plus affichés.</strong>
        </p>
        <ul className={styles.codes}>
          {codes.map((code) => (
            <li key={code}>
              <code>{code}</code>
            </li>
          ))}
        </ul>
        <div className={styles.buttons}>
          <CopyButton text={text} label="Copier" />
          <a
            href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
            download="belle-heure-codes-de-secours.txt"
            className={buttonClassName({ variant: 'secondary' })}
          >
            <Download size={18} aria-hidden />
            Télécharger
          </a>
        </div>
      </div>
    </Dialog>
  );
}
