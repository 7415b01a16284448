import type { Slot } from '@belle-heure/contracts';
import { Alert, classNames, Skeleton } from '@belle-heure/ui';
import { lazy, Suspense, useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { ContactProvider } from '../establishment/contact-provider';
import type { ServiceDetail } from '../service/queries';
import { WaitingPrompt } from '../waiting-list/waiting-prompt';
import { BookingBar } from './booking-bar';
import styles from './booking-panel.module.css';
import { useDraft } from './kept-draft';
import { SlotPicker } from './slot-picker';
import { useVisit } from './use-visit';
import { usualPriceOf } from './visit';
import { VisitOptions } from './visit-options';

const loadDialog = () => import('./checkout');
const Checkout = lazy(loadDialog);
const HomeCard = lazy(() => import('../home-visit/home-card'));

const NOTHING_CHOSEN = 'Veuillez sélectionner une date et une heure';
const SLOT_TAKEN = 'Ce créneau n’est plus disponible. Choisissez un autre horaire parmi ceux-ci.';

export function BookingPanel({
  service,
  className,
}: {
  service: ServiceDetail;
  className?: string;
}): ReactElement {
  const { visit, calendar, choice, choose, caveat } = useVisit(service);
  const [awaited, setAwaited] = useState(choice.startsAt);
  const [draft, setDraft] = useDraft(service.provider.id);
  const [startsAt, setStartsAt] = useState(awaited);
  // A copy, so that the price being agreed to never changes behind the client's back.
  const [confirming, setConfirming] = useState<Slot>();
  const [notice, setNotice] = useState<{ text: string }>();
  const { view } = calendar;
  const slot = view?.slots.find((offered) => offered.startsAt === startsAt);

  if (awaited && view?.days) {
    setAwaited(undefined);
    if (!slot) setNotice({ text: SLOT_TAKEN });
    else if (!caveat) setConfirming(slot);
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
    if (choice.startsAt) choose({});
  }

  function loseSlot(): void {
    closeDialog();
    setStartsAt(undefined);
    setNotice({ text: SLOT_TAKEN });
  }

  const homeSkeleton = <Skeleton className={styles.home} />;
  return (
    <div className={classNames(styles.booking, className)}>
      <section ref={panel} aria-labelledby={titleId} className={styles.panel}>
        <h2 id={titleId}>Choisissez votre créneau</h2>
        {visit.homeVisit && (
          <Suspense fallback={homeSkeleton}>
            <HomeCard visit={visit} draft={draft} onDraft={setDraft} />
          </Suspense>
        )}
        {service.atHome && !view && !calendar.problem && homeSkeleton}
        <VisitOptions visit={visit} staffId={choice.staffId} onChoose={choose} />
        {caveat && <Alert>{caveat}</Alert>}
        <SlotPicker
          calendar={calendar}
          usualPriceCents={usualPriceOf(visit)}
          selected={slot?.startsAt}
          onSelect={select}
          notice={notice && <Alert tone="warning">{notice.text}</Alert>}
          waitingList={view && <WaitingPrompt {...{ visit, view, draft }} onDraft={setDraft} />}
        />
      </section>
      <BookingBar
        visit={visit}
        choice={slot && view && { slot, timeZone: view.timeZone }}
        onBook={() => (slot ? setConfirming(slot) : setNotice({ text: NOTHING_CHOSEN }))}
      />
      <ContactProvider
        providerId={service.provider.id}
        serviceTitle={service.title}
        className={styles.contact}
      />
      {confirming && view && (
        <Suspense>
          <Checkout
            visit={visit}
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
