import type { Parcels } from '@belle-heure/contracts';
import { Button, buttonClassName } from '@belle-heure/ui';
import { MessageCircle } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useShell } from '../mounting/host-context';
import { useSession } from '../session/use-session';
import { Parcel } from './parcel';

const UNAVAILABLE =
  'La messagerie est momentanément indisponible. Rechargez la page pour réessayer.';

type ContactButtonProps = Omit<Parcels['contact-button'], 'pressed'> & {
  /** The id of the element that a visitor comes back to after signing in. */
  anchor?: string;
};

/** Messaging's button for someone signed in. A visitor gets its look-alike, and downloads nothing. */
export function ContactButton({ anchor, ...input }: ContactButtonProps): ReactElement {
  const { status } = useSession();
  const { navigate, notify } = useShell();
  // A press may come before it is known who is there, or before the parcel has loaded.
  const [pressed, setPressed] = useState(false);
  const press = (): void => setPressed(true);
  const look = { variant: input.variant, size: 'sm' } as const;

  useEffect(() => {
    if (!pressed || status !== 'anonymous') return;
    const here = location.pathname + location.search + (anchor ? `#${anchor}` : '');
    notify({ tone: 'error', message: 'Connectez-vous pour envoyer un message.' });
    navigate(`/auth?next=${encodeURIComponent(here)}`);
  }, [pressed, status, anchor, navigate, notify]);

  const standIn = (onClick: () => void): ReactElement => (
    <Button {...look} icon={MessageCircle} onClick={onClick}>
      {input.label}
    </Button>
  );
  if (status !== 'signed-in') return standIn(press);
  return (
    <Parcel
      name="contact-button"
      input={{ ...input, pressed }}
      placeholder={
        // Not a button, which would lose the focus on being replaced.
        <span aria-hidden className={buttonClassName(look)} onClick={press}>
          <MessageCircle size={18} />
          {input.label}
        </span>
      }
      fallback={standIn(() => notify({ tone: 'error', message: UNAVAILABLE }))}
    />
  );
}
