import type { Offer } from '@belle-heure/contracts';
import { formatTime, plural } from '@belle-heure/locale';
import { Hourglass } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import styles from './waiting-list.module.css';

/** Counts down from the server's figure, since a device's clock may be wrong. */
export function TimeLeft({ offer, readAt }: { offer: Offer; readAt: number }): ReactElement {
  const [now, setNow] = useState(readAt);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, offer.secondsLeft - Math.floor(Math.max(0, now - readAt) / 1000));
  const left =
    seconds < 60 ? plural(seconds, 'seconde') : plural(Math.floor(seconds / 60), 'minute');
  return (
    <p role="timer" className={styles.timeLeft}>
      <Hourglass size={18} aria-hidden />
      <span>
        Encore <strong>{left}</strong>, jusqu’à {formatTime(offer.expiresAt, offer.timeZone)}
      </span>
    </p>
  );
}
