import { formatDay } from '@belle-heure/locale';
import { Button } from '@belle-heure/ui';
import { BellRing } from 'lucide-react';
import { lazy, Suspense, type ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { Draft } from '../booking/draft';
import type { CalendarView } from '../booking/use-calendar';
import type { Visit } from '../booking/visit';
import { readWish, wishQuery, type Wish } from './waiting-address';
import styles from './waiting-prompt.module.css';

const JoinCheckout = lazy(() => import('./join-checkout'));

export interface WaitingPromptProps {
  visit: Visit;
  view: CalendarView;
  draft: Draft;
  onDraft: (draft: Draft) => void;
}

/** Under a day that is full, wholly or in part: the way to its waiting list. */
export function WaitingPrompt(props: WaitingPromptProps): ReactElement | null {
  const { date, slots, fullParts } = props.view;
  const [query] = useSearchParams();
  const navigate = useNavigate();
  if (!date || fullParts.length === 0) return null;
  const wish = readWish(query);
  const setWish = (next?: Wish): void =>
    void navigate({ search: wishQuery(query, next) }, { replace: true });
  const full = slots.length === 0;
  return (
    <div className={full ? styles.full : styles.partly}>
      {full ? (
        <p role="status">
          Le <strong>{formatDay(date, 'long')}</strong> est complet.
        </p>
      ) : (
        <p>Aucun de ces horaires ne vous convient&nbsp;?</p>
      )}
      <Button
        variant={full ? 'secondary' : 'ghost'}
        size="sm"
        icon={BellRing}
        className={styles.button}
        onClick={() => setWish({ date })}
      >
        Me prévenir si un créneau se libère
      </Button>
      {wish?.date === date && (
        <Suspense>
          <JoinCheckout {...props} wish={wish} onClose={() => setWish()} />
        </Suspense>
      )}
    </div>
  );
}
