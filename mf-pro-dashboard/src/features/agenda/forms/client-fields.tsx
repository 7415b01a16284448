import type { ClientSummary } from '@belle-heure/contracts';
import { formatPhone, plural } from '@belle-heure/locale';
import { Button, TextField } from '@belle-heure/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { clientNameOf } from '../../bookings/client-name';
import { useClientMatches } from '../queries';
import styles from './client-fields.module.css';
import { ClientSearch } from './client-search';
import { isNumber, type ClientValues } from './client-values';
import { binder, type FieldsProps } from './field-props';

const WHOLE_NUMBER = /^(\D*\d){10,15}\D*$/;

export function ClientFields(form: FieldsProps<ClientValues>): ReactElement {
  const { values, errors, onChange } = form;
  const { record, name, phone } = values;
  const phoneInput = useRef<HTMLInputElement>(null);
  const [known] = useClientMatches(WHOLE_NUMBER.test(phone) ? phone : '').data ?? [];

  function pick(picked: ClientSummary | null): void {
    if (picked) onChange({ record: picked });
    else if (isNumber(name)) onChange({ name: '', phone: name });
    else phoneInput.current?.focus();
  }

  if (record) return <ChosenClient record={record} onClear={() => onChange({ record: null })} />;
  return (
    <div className={styles.client}>
      <ClientSearch
        text={name}
        error={errors['newClient.firstName'] ?? errors['newClient.lastName']}
        onType={(text) => onChange({ name: text })}
        onPick={pick}
      />
      <TextField
        ref={phoneInput}
        label="Téléphone"
        optional
        type="tel"
        autoComplete="off"
        maxLength={30}
        {...binder(form)('phone', 'newClient.phone')}
      />
      {known && (
        <p role="status" className={styles.known}>
          Ce numéro est celui de {clientNameOf(known)}.
          <Button variant="ghost" size="sm" onClick={() => pick(known)}>
            Choisir sa fiche
          </Button>
        </p>
      )}
    </div>
  );
}

function ChosenClient({
  record,
  onClear,
}: {
  record: ClientSummary;
  onClear: () => void;
}): ReactElement {
  const { phone, visits, noShows, blocked } = record;
  const root = useRef<HTMLDivElement>(null);
  // The search has gone, and the service is what comes next.
  useEffect(() => root.current?.closest('form')?.querySelector('select')?.focus(), []);
  const facts = [
    phone && formatPhone(phone),
    visits > 0 && plural(visits, 'visite'),
    noShows > 0 && plural(noShows, 'absence'),
    blocked && 'Réservation en ligne bloquée',
  ];
  return (
    <div ref={root} role="group" aria-label="Client" className={styles.chosen}>
      <p>
        <strong>{clientNameOf(record)}</strong>
        {facts.filter(Boolean).join(' · ')}
      </p>
      <Button variant="ghost" size="sm" onClick={onClear}>
        Changer
      </Button>
    </div>
  );
}
