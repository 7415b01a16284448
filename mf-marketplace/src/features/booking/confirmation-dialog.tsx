import { MAX_NOTES_LENGTH, type Slot } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { Alert, Button, Checkbox, Dialog, TextArea, TextField } from '@belle-heure/ui';
import { useEffect, useId, useRef, type ChangeEvent, type ReactElement } from 'react';
import { DepositNotice } from '../deposits/deposit-notice';
import { BookingSummary } from './booking-summary';
import { BookingTerms } from './booking-terms';
import styles from './confirmation-dialog.module.css';
import { ContactFields } from './contact-fields';
import type { Draft, DraftField, Home } from './draft';
import { useConfirmation } from './use-confirmation';
import type { Visit } from './visit';

export interface CheckoutProps {
  visit: Visit;
  slot: Slot;
  timeZone: string;
  draft: Draft;
  onDraft: (draft: Draft) => void;
  onSlotLost: () => void;
  onClose: () => void;
}

interface ConfirmationDialogProps extends CheckoutProps {
  home: Home | undefined;
  onChangeHome: () => void;
}

export function ConfirmationDialog(props: ConfirmationDialogProps): ReactElement {
  const { visit, home, slot, timeZone, draft, onDraft, onChangeHome, onClose } = props;
  const { contactStatus, contact, price, deposit, busy, submit, fields, alert } =
    useConfirmation(props);
  const formId = useId();
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (alert) form.current?.querySelector('[role="alert"]')?.scrollIntoView({ block: 'nearest' });
    else form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [fields, alert]);

  const bind = (name: DraftField) => ({
    name,
    value: draft[name] ?? '',
    error: fields?.[name],
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onDraft({ ...draft, [name]: event.target.value }),
  });

  const confirm = deposit.terms
    ? `Réserver et payer ${formatEuros(deposit.terms.amountCents)}`
    : 'Confirmer la réservation';
  const footer = (
    <Button type="submit" form={formId} size="lg" fullWidth loading={busy}>
      {contactStatus === 'anonymous' ? 'Continuer' : confirm}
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
          {...{ visit, home, timeZone, price, onChangeHome }}
          startsAt={slot.startsAt}
        />
        <DepositNotice
          asked={deposit}
          priceCents={price.priceCents}
          startsAt={slot.startsAt}
          timeZone={timeZone}
        />
        <ContactFields status={contactStatus} {...{ contact, fields, draft, onDraft }} />
        <Checkbox
          label="Je réserve pour un proche"
          checked={draft.forRelative ?? false}
          onChange={({ target }) => onDraft({ ...draft, forRelative: target.checked })}
          className={styles.relative}
        />
        {draft.forRelative && (
          <div className={styles.contact}>
            <TextField
              {...bind('relativeFirstName')}
              label="Son prénom"
              autoComplete="off"
              required
            />
            <TextField {...bind('relativeLastName')} label="Son nom" autoComplete="off" optional />
          </div>
        )}
        <TextArea
          {...bind('notes')}
          label="Notes"
          optional
          rows={2}
          maxLength={MAX_NOTES_LENGTH}
          placeholder="Une envie, une précision…"
        />
        <BookingTerms
          providerId={visit.provider.id}
          anonymous={contactStatus === 'anonymous'}
          withDeposit={deposit.terms !== null}
        />
        {contactStatus === 'anonymous' && (
          <Alert>Il ne reste qu’à vous connecter, ou à créer votre compte.</Alert>
        )}
      </form>
    </Dialog>
  );
}
