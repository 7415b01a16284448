import { formatDuration, formatEuros } from '@belle-heure/locale';
import { Button, IconButton, SelectField } from '@belle-heure/ui';
import { Plus, X } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import type { Offer } from './booking-values';
import styles from './forms.module.css';

interface ServiceFieldsProps {
  offers: Offer[];
  serviceIds: string[];
  error?: string;
  onChange: (serviceIds: string[]) => void;
}

/** In a list that already has its answer, Enter would only open the list again. */
function submitOnEnter(event: KeyboardEvent<HTMLSelectElement>): void {
  if (event.key !== 'Enter' || event.currentTarget.value === '') return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

export function ServiceFields(props: ServiceFieldsProps): ReactElement {
  const { offers, serviceIds, error, onChange } = props;
  return (
    <div className={styles.services}>
      {serviceIds.map((chosen, i) => (
        <div key={i} className={styles.withButton}>
          <SelectField
            label={i === 0 ? 'Prestation' : `Prestation ${i + 1}`}
            value={chosen}
            error={i === 0 ? error : undefined}
            autoFocus={i > 0 && chosen === ''}
            onChange={({ target }) => onChange(serviceIds.with(i, target.value))}
            onKeyDown={submitOnEnter}
          >
            <option value="">Choisir…</option>
            {offers.map(({ id, title, durationMinutes, priceCents }) => (
              <option key={id} value={id}>
                {title} · {formatDuration(durationMinutes)} · {formatEuros(priceCents)}
              </option>
            ))}
          </SelectField>
          {serviceIds.length > 1 && (
            <IconButton
              icon={X}
              label={`Retirer la prestation ${i + 1}`}
              onClick={() => onChange(serviceIds.toSpliced(i, 1))}
            />
          )}
        </div>
      ))}
      <Button
        variant="ghost"
        size="sm"
        icon={Plus}
        className={styles.inline}
        onClick={() => onChange([...serviceIds, ''])}
      >
        Ajouter une prestation
      </Button>
    </div>
  );
}
