import type { AgendaDays, ClientSummary, DeskBooking } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import { useApi, useIdempotencyKey, useShell } from '@belle-heure/remote-kit';
import { Button } from '@belle-heure/ui';
import { CalendarOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { clientNameOf } from '../../bookings/client-name';
import type { Spot } from '../geometry/spot';
import { useBookableServices } from '../queries';
import { useDeskWrite } from '../use-desk-write';
import { BookingFields } from './booking-fields';
import {
  bookingErrors,
  bookingFields,
  chosenAmong,
  totalsOf,
  type BookingValues,
} from './booking-values';
import { ClientFields } from './client-fields';
import { clientErrors, clientFields, NOBODY, type ClientValues } from './client-values';
import { DeskForm } from './desk-form';
import styles from './forms.module.css';
import { RepeatFields } from './repeat-fields';
import { ONCE, repeatErrors, repeatOf, timingAt, type RepeatValues } from './timing-values';
import { useKnownAddress } from './use-known-address';

type Values = BookingValues & ClientValues & RepeatValues;

export interface CreationProps {
  agenda: AgendaDays;
  spot: Spot;
  onSaved: (date: string) => void;
  onClose: () => void;
}

interface NewBookingProps extends CreationProps {
  client?: ClientSummary;
  onBlockInstead: () => void;
}

export function NewBookingDialog(props: NewBookingProps): ReactElement {
  const { agenda, spot, onSaved, onClose, onBlockInstead } = props;
  const api = useApi();
  const { notify } = useShell();
  const write = useDeskWrite();
  const offers = useBookableServices().data ?? [];
  const [typed, setTyped] = useState<Partial<Values>>({ record: props.client ?? null });
  const serviceIds = typed.serviceIds ?? [offers.length === 1 && offers[0] ? offers[0].id : ''];
  const chosen = chosenAmong(offers, serviceIds);
  const values: Values = {
    ...timingAt(spot, 0),
    ...totalsOf(chosen),
    ...useKnownAddress(typed.record ?? null),
    ...NOBODY,
    ...ONCE,
    serviceIds,
    teamNotes: '',
    atHome: chosen.some(({ atHome }) => atHome),
    ...typed,
  };
  const form = {
    values,
    onChange: (changes: Partial<Values>) => setTyped({ ...typed, ...changes }),
  };

  const keyFor = useIdempotencyKey();
  const book = (body: DeskBooking): Promise<unknown> =>
    api('POST /api/booking/pro/bookings', { body, headers: keyFor(body) });

  function submit(): void {
    const fields = { ...bookingFields(values, agenda.timeZone), ...clientFields(values) };
    const repeat = repeatOf(values);
    const name = values.record ? clientNameOf(values.record) : values.name.trim();
    const when = formatDateTime(fields.startsAt, agenda.timeZone);
    write.start({
      dates: repeat?.count,
      send: ({ override, skipDates }) =>
        book({ ...fields, override, repeat: repeat && { ...repeat, skipDates } }),
      onSaved() {
        const message = repeat
          ? `Série enregistrée\u00a0: ${name}`
          : `Rendez-vous enregistré\u00a0: ${name}, ${when}`;
        notify({ tone: 'success', message });
        onSaved(values.date);
      },
    });
  }

  return (
    <DeskForm
      title="Nouveau rendez-vous"
      submitLabel="Enregistrer"
      write={write}
      errors={{ ...clientErrors(values), ...bookingErrors(values), ...repeatErrors(values) }}
      onSubmit={submit}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <ClientFields {...form} errors={errors} />
          <BookingFields
            {...form}
            errors={errors}
            offers={offers}
            staff={agenda.staff}
            folded={<RepeatFields {...form} errors={errors} date={values.date} />}
          />
          <Button
            variant="ghost"
            size="sm"
            icon={CalendarOff}
            className={styles.inline}
            onClick={onBlockInstead}
          >
            Bloquer plutôt ce créneau
          </Button>
        </>
      )}
    </DeskForm>
  );
}
