import { ContactButton, useSession } from '@belle-heure/remote-kit';
import type { ReactNode } from 'react';

const ANCHOR = 'contacter';

interface ContactProviderProps {
  providerId: string;
  /** The service that is on screen, if one is. */
  serviceTitle?: string;
  className?: string;
}

export function ContactProvider({
  providerId,
  serviceTitle,
  className,
}: ContactProviderProps): ReactNode {
  const session = useSession();
  if (session.status === 'signed-in' && session.user.providerId === providerId) return null;
  const subject = serviceTitle ? `la prestation «\u00a0${serviceTitle}\u00a0»` : 'vos prestations';
  return (
    <div id={ANCHOR} className={className}>
      <ContactButton
        receiverId={providerId}
        label="Contacter le prestataire"
        variant="secondary"
        openingMessage={`Bonjour, je souhaite en savoir plus sur ${subject}.`}
        anchor={ANCHOR}
      />
    </div>
  );
}
