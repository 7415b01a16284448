import { MAX_NOTES_LENGTH, type Slot } from '@belle-heure/contracts';
import { Alert, Button, Dialog, Loading, Skeleton, TextArea, TextField } from '@belle-heure/ui';
import { useEffect, useId, useRef, type ChangeEvent, type ReactElement } from 'react';
import type { ServiceDetail } from '../service/queries';
import { BookingSummary } from './booking-summary';
import { BookingTerms } from './booking-terms';
import styles from './confirmation-dialog.module.css';
import type { Draft } from './draft';
import { useConfirmation } from './use-confirmation';

interface ConfirmationDialogProps {
  service: ServiceDetail;
  slot: Slot;
  timeZone: string;
  draft: Draft;
  onDraft: (draft: Draft) => void;
  onSlotLost: () => void;
  onClose: () => void;
}

export default function ConfirmationDialog({
  service,
  slot,
  timeZone,
  draft,
  onDraft,
  onSlotLost,
  onClose,
}: ConfirmationDialogProps): ReactElement {
  const { contactStatus, contact, priceCents, busy, submit, fields, alert } = useConfirmation(
    service.id,
    slot,
    draft,
    onSlotLost,
  );
  const formId = useId();
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (alert) form.current?.querySelector('[role="alert"]')?.scrollIntoView({ block: 'nearest' });
    else form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [fields, alert]);

  const values = { ...contact, notes: draft.notes };
  const bind = (name: keyof Draft) => ({
    name,
    value: values[name],
    error: fields?.[name],
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onDraft({ ...draft, [name]: event.target.value }),
  });
  const askContact =
    contactStatus === 'asked' || Boolean(fields?.firstName ?? fields?.lastName ?? fields?.phone);

  const footer = (
    <Button type="submit" form={formId} size="lg" fullWidth loading={busy}>
      {contactStatus === 'anonymous' ? 'Continuer' : 'Confirmer la réservation'}
    </Button>
  );
  return (
    <Dialog title="Votre rendez-vous" onClose={onClose} footer={footer}>
      <form
        ref={form}
        id={formId}
        noValidate
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {alert && <Alert tone={alert.tone}>{alert.text}</Alert>}
        <BookingSummary
          service={service}
          startsAt={slot.startsAt}
          timeZone={timeZone}
          priceCents={priceCents}
        />
        {contactStatus === 'loading' && (
          <Loading>
            <Skeleton shape="line" />
          </Loading>
        )}
        {askContact && (
          <div className={styles.contact}>
            <TextField {...bind('firstName')} label="Prénom" autoComplete="given-name" required />
            <TextField {...bind('lastName')} label="Nom" autoComplete="family-name" required />
            <TextField
              {...bind('phone')}
              label="Téléphone"
              type="tel"
              autoComplete="tel"
              hint="Pour que l’établissement puisse vous joindre."
              required
              className={styles.phone}
            />
          </div>
        )}
        {contactStatus === 'known' && !askContact && (
          <p>
            Au nom de{' '}
            <strong>
              {contact.firstName} {contact.lastName}
            </strong>{' '}
            · <span className={styles.number}>{contact.phone}</span>
          </p>
        )}
        <TextArea
          {...bind('notes')}
          label="Notes"
          optional
          rows={2}
          maxLength={MAX_NOTES_LENGTH}
          placeholder="Une envie, une précision…"
          hint={service.category === 'domicile' && 'Indiquez ici l’adresse où vous recevoir.'}
        />
        <BookingTerms providerId={service.provider.id} />
        {contactStatus === 'anonymous' && (
          <Alert>Il ne reste qu’à vous connecter, ou à créer votre compte.</Alert>
        )}
      </form>
    </Dialog>
  );
}
