import { DAY_PART_LABELS, type ProWaitingRequest } from '@belle-heure/contracts';
import { formatPhone, formatTime, plural } from '@belle-heure/locale';
import { Badge, Button, type BadgeTone } from '@belle-heure/ui';
import { Contact, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { clientNameOf } from '../bookings/client-name';
import { tabAddress } from '../dashboard/tab-address';
import styles from './waiting-list.module.css';

const STATES: Record<ProWaitingRequest['state'], { label: string; tone: BadgeTone }> = {
  waiting: { label: 'En attente', tone: 'neutral' },
  offered: { label: 'Créneau proposé', tone: 'warning' },
  booked: { label: 'A réservé', tone: 'success' },
};

function wishOf({ services, dayPart, staff, atHome }: ProWaitingRequest): string {
  return [
    services.map(({ title }) => title).join(' + '),
    dayPart ? DAY_PART_LABELS[dayPart].toLowerCase() : 'à toute heure',
    staff && `avec\u00a0${staff.name}`,
    atHome && 'à domicile',
  ]
    .filter(Boolean)
    .join(' · ');
}

function newsOf({ offer, offersMissed, state, timeZone }: ProWaitingRequest): string | null {
  if (offer) {
    return `Le créneau de ${formatTime(offer.startsAt, timeZone)} lui est réservé jusqu’à ${formatTime(offer.expiresAt, timeZone)}.`;
  }
  const missed = state === 'waiting' && offersMissed > 0;
  return missed ? `${plural(offersMissed, 'proposition')} sans suite.` : null;
}

interface RequestRowProps {
  request: ProWaitingRequest;
  onRemove: () => void;
}

export function RequestRow({ request, onRemove }: RequestRowProps): ReactElement {
  const { client, clientId, state } = request;
  const [name, news] = [clientNameOf(client), newsOf(request)];
  return (
    <li className={styles.row}>
      <div className={styles.name}>
        <h4>{name}</h4>
        <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
      </div>
      <p>{wishOf(request)}</p>
      {news && <p className={styles.news}>{news}</p>}
      <div className={styles.links}>
        <a href={`tel:${client.phone}`}>
          <Phone size={16} aria-hidden />
          {formatPhone(client.phone)}
        </a>
        {clientId && (
          <Link to={tabAddress('clients', { client: clientId })}>
            <Contact size={16} aria-hidden />
            Fiche client
          </Link>
        )}
        {state !== 'booked' && (
          <Button variant="ghost" size="sm" aria-label={`Retirer ${name}`} onClick={onRemove}>
            Retirer
          </Button>
        )}
      </div>
    </li>
  );
}
