import type { Slot } from '@belle-heure/contracts';
import { formatDay, formatTime } from '@belle-heure/locale';
import { classNames } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Price, REFERENCE_PRICE_NOTE } from './price';
import styles from './slot-list.module.css';

interface SlotListProps {
  date: string;
  slots: Slot[];
  timeZone: string;
  /** A slot at this price shows none, unless it is a reduction. */
  usualPriceCents: number;
  selected: string | undefined;
  onSelect: (slot: Slot) => void;
}

export function SlotList({
  date,
  slots,
  timeZone,
  usualPriceCents,
  selected,
  onSelect,
}: SlotListProps): ReactElement {
  const isReduced = (slot: Slot): boolean => slot.referencePriceCents !== null;
  const reductions = slots.some(isReduced);
  return (
    <fieldset className={styles.list}>
      <legend>{formatDay(date, 'long')}</legend>
      <div className={classNames(styles.slots, reductions && styles.wide)}>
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
            {(isReduced(slot) || slot.priceCents !== usualPriceCents) && (
              <small className={classNames(isReduced(slot) && styles.reduced)}>
                <Price {...slot} />
              </small>
            )}
          </label>
        ))}
      </div>
      {reductions && (
        <p className={styles.discount}>
          Remise de dernière minute ou d’heures creuses. {REFERENCE_PRICE_NOTE}
        </p>
      )}
    </fieldset>
  );
}
