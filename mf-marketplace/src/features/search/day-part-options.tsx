import { DAY_PART_LABELS, DAY_PARTS } from '@belle-heure/contracts';
import type { ReactElement } from 'react';

export function DayPartOptions(): ReactElement {
  return (
    <>
      <option value="">Peu importe</option>
      {DAY_PARTS.map((part) => (
        <option key={part} value={part}>
          {DAY_PART_LABELS[part]}
        </option>
      ))}
    </>
  );
}
