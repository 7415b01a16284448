import { DAY_PART_LABELS, OFFER_HOURS, OFFER_MINUTES, type DayPart } from '@belle-heure/contracts';
import { formatAddress, formatDay, formatWallTime } from '@belle-heure/locale';
import { Alert, Button, Chip, ChipGroup, Dialog, Fact } from '@belle-heure/ui';
import { CalendarDays, House, Scissors, UserRound } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import styles from '../booking/confirmation-dialog.module.css';
import { ContactFields } from '../booking/contact-fields';
import type { Home } from '../booking/draft';
import { StaffSelect } from '../booking/staff-select';
import { useJoin } from './use-join';
import type { Wish } from './waiting-address';
import type { WaitingPromptProps } from './waiting-prompt';
import { capitalised, titleOf } from './waiting-wording';

export interface JoinProps extends WaitingPromptProps {
  wish: Wish;
  onClose: () => void;
}

interface JoinDialogProps extends JoinProps {
  home: Home | undefined;
  onChangeHome: () => void;
}

export function JoinDialog(props: JoinDialogProps): ReactElement {
  const { visit, view, home, draft, onDraft, onChangeHome, onClose } = props;
  const { fullParts, slots, staff } = view;
  const parts: (DayPart | undefined)[] = slots.length === 0 ? [undefined, ...fullParts] : fullParts;
  const [chosen, setChosen] = useState(props.wish);
  const wish = {
    date: chosen.date,
    dayPart: parts.includes(chosen.dayPart) ? chosen.dayPart : parts[0],
    staffId: staff.find(({ id }) => id === chosen.staffId)?.id,
  };
  const { status, contact, fields, alert, busy, submit } = useJoin({ ...props, wish });
  const formId = useId();

  const footer = (
    <Button type="submit" form={formId} size="lg" fullWidth loading={busy}>
      {status === 'anonymous' ? 'Continuer' : 'M’inscrire sur la liste'}
    </Button>
  );
  return (
    <Dialog title="Liste d’attente" onClose={onClose} footer={footer}>
      <form
        id={formId}
        noValidate
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <div className={styles.summary}>
          <Fact icon={CalendarDays}>
            <strong>{capitalised(formatDay(wish.date, 'long'))}</strong>
          </Fact>
          <Fact icon={Scissors}>
            {titleOf(visit)} · {visit.provider.name}
          </Fact>
          {visit.staff && <Fact icon={UserRound}>Avec {visit.staff.name}</Fact>}
          {home && (
            <div className={styles.home}>
              <Fact icon={House}>{formatAddress(home.address)}</Fact>
              <Button
                variant="ghost"
                size="sm"
                aria-label="Modifier l’adresse"
                onClick={onChangeHome}
              >
                Modifier
              </Button>
            </div>
          )}
        </div>
        <ChipGroup legend={'À quel moment\u00a0?'}>
          {parts.map((dayPart) => (
            <Chip
              key={dayPart ?? 'any'}
              type="radio"
              name="dayPart"
              label={dayPart ? DAY_PART_LABELS[dayPart] : 'Peu importe'}
              checked={dayPart === wish.dayPart}
              onChange={() => setChosen({ ...wish, dayPart })}
            />
          ))}
        </ChipGroup>
        {!visit.staff && staff.length > 1 && (
          <StaffSelect
            staff={staff}
            staffId={wish.staffId}
            onChange={(staffId) => setChosen({ ...wish, staffId })}
          />
        )}
        <ContactFields {...{ status, contact, fields, draft, onDraft }} />
        <p className={styles.terms}>
          Si un créneau se libère, il est réservé {OFFER_MINUTES}&nbsp;minutes à chaque personne
          inscrite, dans l’ordre d’arrivée. Vous recevez alors un lien pour le prendre, entre{' '}
          {formatWallTime(OFFER_HOURS.start)} et {formatWallTime(OFFER_HOURS.end)}. Cela ne vous
          engage à rien.
        </p>
        {status === 'anonymous' && (
          <Alert>Il ne reste qu’à vous connecter, ou à créer votre compte.</Alert>
        )}
        {alert && (
          <div ref={reveal}>
            <Alert tone="error">{alert}</Alert>
          </div>
        )}
      </form>
    </Dialog>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
