import { offerPath, type WaitingRequest } from '@belle-heure/contracts';
import { formatTime } from '@belle-heure/locale';
import { Badge, Button, ButtonLink, Card, Fact } from '@belle-heure/ui';
import { CalendarDays, House } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './waiting-list.module.css';
import { capitalised, titleOf, whenOf } from './waiting-wording';

interface RequestCardProps {
  request: WaitingRequest;
  onWithdraw: () => void;
}

export function RequestCard({ request, onWithdraw }: RequestCardProps): ReactElement {
  const { provider, staff, offer, timeZone } = request;
  return (
    <Card as="li" className={styles.card}>
      <div className={styles.heading}>
        <div>
          <h3>{titleOf(request)}</h3>
          <p>
            {provider.name}
            {staff && ` · avec\u00a0${staff.name}`}
          </p>
        </div>
        <Badge tone={offer ? 'success' : 'neutral'}>
          {offer ? 'Créneau libéré' : 'Sur la liste'}
        </Badge>
      </div>
      <div className={styles.facts}>
        <Fact icon={CalendarDays}>
          <strong>{capitalised(whenOf(request))}</strong>
        </Fact>
        {request.atHome && <Fact icon={House}>À domicile</Fact>}
        <p className={styles.explanation}>
          {offer
            ? `Le créneau de ${formatTime(offer.startsAt, timeZone)} vous est réservé jusqu’à ${formatTime(offer.expiresAt, timeZone)}.`
            : 'Nous vous prévenons dès qu’un créneau se libère pour vous.'}
        </p>
      </div>
      <div className={styles.actions}>
        <Button variant="secondary" size="sm" onClick={onWithdraw}>
          Retirer ma demande
        </Button>
        {offer && (
          <ButtonLink to={offerPath(offer.token)} size="sm">
            Voir le créneau
          </ButtonLink>
        )}
      </div>
    </Card>
  );
}
