import type { ProBooking } from '@belle-heure/contracts';
import { formatDateTime, formatPhone } from '@belle-heure/locale';
import { ContactButton } from '@belle-heure/remote-kit';
import { buttonClassName, ButtonLink } from '@belle-heure/ui';
import { Contact, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { tabAddress } from '../../dashboard/tab-address';
import styles from './sheet.module.css';

const LOOK = { variant: 'secondary', size: 'sm' } as const;

export function ClientLinks({ booking }: { booking: ProBooking }): ReactElement {
  const { client, clientId, startsAt, timeZone } = booking;
  return (
    <div className={styles.links}>
      {client.phone && (
        <a href={`tel:${client.phone}`} className={buttonClassName(LOOK)}>
          <Phone size={18} role="img" aria-label="Appeler le" />
          {formatPhone(client.phone)}
        </a>
      )}
      {clientId && (
        <ButtonLink {...LOOK} icon={Contact} to={tabAddress('clients', { client: clientId })}>
          Fiche client
        </ButtonLink>
      )}
      {client.accountId && (
        <ContactButton
          receiverId={client.accountId}
          label="Contacter"
          variant="secondary"
          openingMessage={`Bonjour, nous vous contactons au sujet de votre réservation du ${formatDateTime(startsAt, timeZone, 'long')}.`}
        />
      )}
    </div>
  );
}
