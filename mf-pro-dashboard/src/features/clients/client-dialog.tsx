import type { ClientRecord } from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import { ApiError, useShell } from '@belle-heure/remote-kit';
import { FormDialog, TextField } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import { tabAddress } from '../dashboard/tab-address';
import form from '../forms/form.module.css';
import { showFieldErrors } from '../forms/show-field-errors';
import { useFileChange } from './use-file-change';

const FIELDS = ['firstName', 'lastName', 'phone', 'email', 'birthday', 'address'] as const;
type Values = Record<(typeof FIELDS)[number], string>;

function valuesOf(client?: ClientRecord): Values {
  const values = Object.fromEntries(FIELDS.map((name) => [name, client?.[name] ?? ''])) as Values;
  return { ...values, phone: formatPhone(values.phone) };
}

interface ClientDialogProps {
  /** Missing for a new record. */
  client?: ClientRecord;
  onClose: () => void;
}

export function ClientDialog({ client, onClose }: ClientDialogProps): ReactElement {
  const { notify } = useShell();
  const navigate = useNavigate();
  const [opened] = useState(() => valuesOf(client));
  const fields = useForm({ defaultValues: opened });
  const { errors } = fields.formState;
  const save = useFileChange((api, values: Values) => {
    if (!client) return api('POST /api/booking/pro/clients', { body: values });
    // Only what was changed here is sent, so that a colleague's change to another field stays.
    const changed = FIELDS.filter((name) => values[name] !== opened[name]);
    const body = Object.fromEntries(changed.map((name) => [name, values[name]]));
    return api('PATCH /api/booking/pro/clients/:id', { params: { id: client.id }, body });
  });
  const existing = save.error instanceof ApiError ? save.error.problem.clientId : undefined;

  function onSuccess({ id }: ClientRecord): void {
    notify({ tone: 'success', message: client ? 'Fiche mise à jour' : 'Fiche créée' });
    onClose();
    if (!client) void navigate(tabAddress('clients', { client: id }));
  }
  const submit = fields.handleSubmit((values) =>
    save.mutate(values, { onSuccess, onError: (error) => showFieldErrors(fields, error) }),
  );
  const field = (name: keyof Values): object => ({
    ...fields.register(name),
    error: errors[name]?.message,
    optional: name !== 'firstName',
    autoComplete: 'off',
  });

  return (
    <FormDialog
      title={client ? 'Modifier la fiche' : 'Nouveau client'}
      submitLabel="Enregistrer"
      busy={save.isPending}
      error={save.error}
      onSubmit={() => void submit()}
      onClose={onClose}
    >
      {typeof existing === 'string' && (
        <Link to={tabAddress('clients', { client: existing })}>Ouvrir la fiche existante</Link>
      )}
      <div className={form.pair}>
        <TextField label="Prénom" {...field('firstName')} />
        <TextField label="Nom" {...field('lastName')} />
        <TextField label="Téléphone" type="tel" {...field('phone')} />
        <TextField label="Date de naissance" type="date" {...field('birthday')} />
      </div>
      <TextField label="Email" type="email" {...field('email')} />
      <TextField label="Adresse" {...field('address')} />
    </FormDialog>
  );
}
