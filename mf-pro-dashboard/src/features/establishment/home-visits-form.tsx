import { homeVisitSettingsSchema, type OwnHomeVisitSettings } from '@belle-heure/contracts';
import { formatDuration, formatEurosForInput } from '@belle-heure/locale';
import { useShell } from '@belle-heure/remote-kit';
import { Alert, TextField } from '@belle-heure/ui';
import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { SaveRow } from '../forms/save-row';
import { showFieldErrors } from '../forms/show-field-errors';
import { typedDuration, typedEuros, typedWholeNumber } from '../forms/typed-values';
import styles from './establishment.module.css';
import { useSaveHomeVisitSettings } from './queries';

const { shape } = homeVisitSettingsSchema;
const formSchema = z.object({
  radiusKm: typedWholeNumber(shape.radiusKm),
  travelMinutes: typedDuration(shape.travelMinutes),
  feeCents: typedEuros(shape.feeCents, 0),
});

export function HomeVisitsForm({ settings }: { settings: OwnHomeVisitSettings }): ReactElement {
  const { notify } = useShell();
  const saving = useSaveHomeVisitSettings();
  const form = useForm({
    defaultValues: {
      radiusKm: String(settings.radiusKm),
      travelMinutes: formatDuration(settings.travelMinutes),
      feeCents: formatEurosForInput(settings.feeCents),
    },
    resolver: standardSchemaResolver(formSchema),
  });
  const { errors } = form.formState;
  const submit = form.handleSubmit((fields) =>
    saving.mutate(fields, {
      onSuccess: () => notify({ tone: 'success', message: 'Déplacements enregistrés' }),
      onError: (error) => showFieldErrors(form, error),
    }),
  );

  return (
    <form noValidate className={styles.stack} onSubmit={(event) => void submit(event)}>
      {!settings.saved && <Alert>Ces valeurs ne s’appliquent qu’une fois enregistrées.</Alert>}
      <TextField
        label="Rayon de la zone"
        inputMode="numeric"
        suffix="km"
        hint="À vol d’oiseau. Une adresse plus éloignée ne peut pas réserver en ligne."
        error={errors.radiusKm?.message}
        {...form.register('radiusKm')}
      />
      <TextField
        label="Temps de trajet"
        autoComplete="off"
        hint="Gardé libre entre une visite et tout autre rendez-vous."
        error={errors.travelMinutes?.message}
        {...form.register('travelMinutes')}
      />
      <TextField
        label="Frais de déplacement"
        inputMode="decimal"
        suffix="€"
        hint="Ajoutés une fois au prix de chaque visite."
        error={errors.feeCents?.message}
        {...form.register('feeCents')}
      />
      <SaveRow
        label="Enregistrer les déplacements"
        failureMessage="Erreur lors de la sauvegarde des déplacements"
        saving={saving}
      />
    </form>
  );
}
