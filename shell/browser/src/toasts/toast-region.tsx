import { Toast } from '@belle-heure/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from '../create-store';
import { useFrame } from '../frame/frame-context';
import styles from './toast-region.module.css';
import type { ShownNotice } from './toasts';

const SHOWN_MS = { success: 3_000, error: 10_000 };
/** A long message stays until a slow reader has finished it. */
const MS_PER_CHARACTER = 75;

function TimedToast({ id, tone, message }: ShownNotice): ReactElement {
  const { dismiss } = useFrame().toasts;
  const [held, setHeld] = useState(false);

  useEffect(() => {
    if (held) return undefined;
    const shownMs = Math.max(SHOWN_MS[tone], message.length * MS_PER_CHARACTER);
    const timer = setTimeout(() => dismiss(id), shownMs);
    return () => clearTimeout(timer);
  }, [dismiss, held, id, message, tone]);

  return (
    <div
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <Toast tone={tone} message={message} onDismiss={() => dismiss(id)} />
    </div>
  );
}

export function ToastRegion(): ReactElement {
  const notices = useStore(useFrame().toasts.shown);
  return (
    <section aria-label="Notifications" aria-live="polite" className={styles.region}>
      {notices.map((notice) => (
        <TimedToast key={notice.id} {...notice} />
      ))}
    </section>
  );
}
