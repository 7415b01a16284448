import { formatDuration } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { timingOf, type ServiceFormValues } from './service-form-values';
import styles from './visit-drawing.module.css';

const LABELS = { work: 'Travail', waiting: 'Pose', cleanUp: 'Remise en état' };
type Stage = [kind: keyof typeof LABELS, minutes: number];

/** The visit as the agenda will hold it. There is nothing to draw for a plain or impossible one. */
export function VisitDrawing(): ReactElement | null {
  const timing = timingOf(useWatch<ServiceFormValues>() as ServiceFormValues);
  if (!timing || (!timing.waiting && timing.cleanUpMinutes === 0)) return null;
  const { durationMinutes, waiting, cleanUpMinutes } = timing;
  const stages: Stage[] = waiting
    ? [
        ['work', waiting.afterMinutes],
        ['waiting', waiting.minutes],
        ['work', durationMinutes - waiting.afterMinutes - waiting.minutes],
      ]
    : [['work', durationMinutes]];
  if (cleanUpMinutes > 0) stages.push(['cleanUp', cleanUpMinutes]);
  const busy = durationMinutes + cleanUpMinutes - (waiting?.minutes ?? 0);

  return (
    <figure className={styles.figure}>
      <ol aria-label="Déroulé du rendez-vous" className={styles.stages}>
        {stages.map(([kind, minutes], index) => (
          <li key={index} className={styles[kind]} style={{ flexGrow: minutes }}>
            <strong>{formatDuration(minutes)}</strong> {LABELS[kind]}
          </li>
        ))}
      </ol>
      <figcaption>
        Le client réserve {formatDuration(durationMinutes)}. L’agenda est occupé{' '}
        {formatDuration(busy)}.
      </figcaption>
    </figure>
  );
}
