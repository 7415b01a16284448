import type { Slot } from '@belle-heure/contracts';
import { formatDay, formatEuros, formatTime } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import styles from './slot-list.module.css';

interface SlotListProps {
  date: string;
  slots: Slot[];
  timeZone: string;
  /** The service's usual price: a slot shows its own only when it is lower. */
  fullPriceCents: number;
  selected: string | undefined;
  onSelect: (slot: Slot) => void;
}

export function SlotList({
  date,
  slots,
  timeZone,
  fullPriceCents,
  selected,
  onSelect,
}: SlotListProps): ReactElement {
  return (
    <fieldset className={styles.list}>
      <legend>{formatDay(date, 'long')}</legend>
      <div className={styles.slots}>
        {slots.map((slot) => (
          <label key={slot.startsAt} className={styles.slot}>
            <input
              type="radio"
              name="slot"
              value={slot.startsAt}
              checked={slot.startsAt === selected}
              onChange={() => onSelect(slot)}
            />
            {formatTime(slot.startsAt, timeZone)}{' '}
            {slot.priceCents < fullPriceCents && <small>{formatEuros(slot.priceCents)}</small>}
          </label>
        ))}
      </div>
      {slots.some(({ priceCents }) => priceCents < fullPriceCents) && (
        <p className={styles.discount}>
          Prix réduit sur les créneaux indiqués, au lieu de {formatEuros(fullPriceCents)}.
        </p>
      )}
    </fieldset>
  );
}
