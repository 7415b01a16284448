import {
  INVOICE_STATUS_LABELS,
  INVOICE_STATUSES,
  MAX_INVOICE_MEGABYTES,
  type ProBooking,
  type UploadedInvoice,
} from '@belle-heure/contracts';
import { formatEurosForInput, wallTimeIn } from '@belle-heure/locale';
import { ApiError, useShell } from '@belle-heure/remote-kit';
import { FileField, FormDialog, SelectField, TextField } from '@belle-heure/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useOwnEstablishment } from '../dashboard/queries';
import form from '../forms/form.module.css';
import { showFieldErrors } from '../forms/show-field-errors';
import { BookingField } from './booking-field';
import { addedInvoiceSchema, editedInvoiceSchema, valuesOf } from './invoice-values';
import { useSaveInvoice } from './queries';

interface InvoiceDialogProps {
  /** Missing for a new one. */
  invoice?: UploadedInvoice;
  onSaved?: () => void;
  onClose: () => void;
}

export function InvoiceDialog({ invoice, onSaved, onClose }: InvoiceDialogProps): ReactElement {
  const { notify } = useShell();
  const timeZone = useOwnEstablishment().data?.timeZone ?? 'Europe/Paris';
  const [defaultValues] = useState(() => valuesOf(invoice, wallTimeIn(Date.now(), timeZone).date));
  const resolver = zodResolver(invoice ? editedInvoiceSchema : addedInvoiceSchema);
  const fields = useForm({ defaultValues, resolver });
  const { errors } = fields.formState;
  const [file, bookingId] = useWatch({ control: fields.control, name: ['file', 'bookingId'] });
  const save = useSaveInvoice(invoice?.id);
  const refused = save.error instanceof ApiError ? save.error.fieldErrors : {};
  const shownByField = 'file' in refused || 'number' in refused;

  function onSuccess(): void {
    notify({ tone: 'success', message: invoice ? 'Facture mise à jour' : 'Facture ajoutée' });
    onClose();
    onSaved?.();
  }
  const submit = fields.handleSubmit((values) =>
    save.mutate(values, { onSuccess, onError: (error) => showFieldErrors(fields, error) }),
  );
  function attach(booking: ProBooking | null): void {
    fields.setValue('bookingId', booking?.id ?? null, { shouldValidate: true });
    if (!booking || fields.getValues('amountCents') !== '') return;
    fields.setValue('amountCents', formatEurosForInput(booking.totalCents), {
      shouldValidate: true,
    });
  }
  const field = (name: 'number' | 'date' | 'amountCents' | 'status'): object => ({
    ...fields.register(name),
    error: errors[name]?.message,
    autoComplete: 'off',
  });

  return (
    <FormDialog
      title={invoice ? 'Modifier la facture' : 'Ajouter une facture'}
      submitLabel="Enregistrer"
      busy={save.isPending}
      error={shownByField ? null : save.error}
      onSubmit={() => void submit()}
      onClose={onClose}
    >
      {!invoice && (
        <FileField
          label="Fichier"
          accept=".pdf,.jpg,.jpeg,.png"
          hint={`PDF, JPEG ou PNG, ${MAX_INVOICE_MEGABYTES}\u00a0Mo au maximum.`}
          error={errors.file?.message}
          file={file}
          onPick={(picked) => fields.setValue('file', picked, { shouldValidate: true })}
        />
      )}
      <BookingField bookingId={bookingId} onChange={attach} />
      <div className={form.pair}>
        <TextField label="Numéro" maxLength={40} {...field('number')} />
        <TextField label="Date" type="date" {...field('date')} />
        <TextField label="Montant TTC" inputMode="decimal" suffix="€" {...field('amountCents')} />
        <SelectField label="Statut" {...field('status')}>
          {INVOICE_STATUSES.map((status) => (
            <option key={status} value={status}>
              {INVOICE_STATUS_LABELS[status]}
            </option>
          ))}
        </SelectField>
      </div>
    </FormDialog>
  );
}
