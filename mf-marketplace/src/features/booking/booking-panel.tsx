import type { Slot } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Alert, classNames } from '@belle-heure/ui';
import { lazy, Suspense, useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ContactProvider } from '../establishment/contact-provider';
import type { ServiceDetail } from '../service/queries';
import { BookingBar } from './booking-bar';
import styles from './booking-panel.module.css';
import type { Draft } from './draft';
import { slotsOfService } from './queries';
import { SlotPicker } from './slot-picker';
import { keepNotes, keptNotes, SLOT_PARAM, slotInAddress } from './unfinished-booking';
import { useCalendar } from './use-calendar';

const loadDialog = () => import('./confirmation-dialog');
const ConfirmationDialog = lazy(loadDialog);

const NOTHING_CHOSEN = 'Veuillez sélectionner une date et une heure';
const SLOT_TAKEN = 'Ce créneau n’est plus disponible. Choisissez un autre horaire parmi ceux-ci.';

export function BookingPanel({
  service,
  className,
}: {
  service: ServiceDetail;
  className?: string;
}): ReactElement {
  const [query, setQuery] = useSearchParams();
  const [awaited, setAwaited] = useState(() => slotInAddress(query));
  const [draft, setDraft] = useState<Draft>(() => ({
    notes: awaited ? keptNotes(service.id) : '',
  }));
  const [startsAt, setStartsAt] = useState(awaited);
  // A copy, so that the price being agreed to never changes behind the client's back.
  const [confirming, setConfirming] = useState<Slot>();
  const [notice, setNotice] = useState<{ text: string }>();
  const calendar = useCalendar(slotsOfService(useApi(), service.id), awaited);
  const { view } = calendar;
  const slot = view?.slots.find((offered) => offered.startsAt === startsAt);

  if (awaited && view?.days) {
    setAwaited(null);
    if (slot) setConfirming(slot);
    else setNotice({ text: SLOT_TAKEN });
  }

  const titleId = useId();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (notice)
      (panel.current?.querySelector('[role="alert"]') ?? panel.current)?.scrollIntoView({
        block: 'center',
      });
  }, [notice]);

  function select(chosen: Slot): void {
    setStartsAt(chosen.startsAt);
    setNotice(undefined);
    // A failure here is met again, and shown, when the dialog opens.
    loadDialog().catch(() => undefined);
  }

  function closeDialog(): void {
    setConfirming(undefined);
    keepNotes(service.id, '');
    if (query.has(SLOT_PARAM)) setQuery({}, { replace: true });
  }

  function loseSlot(): void {
    closeDialog();
    setStartsAt(null);
    setNotice({ text: SLOT_TAKEN });
  }

  return (
    <div className={classNames(styles.booking, className)}>
      <section ref={panel} aria-labelledby={titleId} className={styles.panel}>
        <h2 id={titleId}>Choisissez votre créneau</h2>
        <SlotPicker
          calendar={calendar}
          fullPriceCents={service.priceCents}
          selected={slot?.startsAt}
          onSelect={select}
          notice={notice && <Alert tone="warning">{notice.text}</Alert>}
        />
        <ContactProvider
          providerId={service.provider.id}
          serviceTitle={service.title}
          className={styles.contact}
        />
      </section>
      <BookingBar
        service={service}
        choice={slot && view && { slot, timeZone: view.timeZone }}
        onBook={() => (slot ? setConfirming(slot) : setNotice({ text: NOTHING_CHOSEN }))}
      />
      {confirming && view && (
        <Suspense>
          <ConfirmationDialog
            service={service}
            slot={confirming}
            timeZone={view.timeZone}
            draft={draft}
            onDraft={setDraft}
            onSlotLost={loseSlot}
            onClose={closeDialog}
          />
        </Suspense>
      )}
    </div>
  );
}
