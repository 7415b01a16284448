import { MAX_QUIET_PERIODS, type QuietPeriods } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Button } from '@belle-heure/ui';
import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import { Plus } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { FormProvider, useFieldArray, useForm } from 'react-hook-form';
import { FormSection } from '../forms/form-section';
import styles from '../forms/form.module.css';
import { SaveRow } from '../forms/save-row';
import { showFieldErrors } from '../forms/show-field-errors';
import { PeriodRow } from './period-row';
import { useSaveQuietPeriods } from './queries';
import {
  formValuesOf,
  periodAfter,
  quietFormSchema,
  type QuietFormValues,
} from './quiet-form-values';

export function QuietPeriodsForm({ saved }: { saved: QuietPeriods }): ReactElement {
  const { notify } = useShell();
  const saving = useSaveQuietPeriods();
  const form = useForm<QuietFormValues, unknown, QuietPeriods>({
    defaultValues: formValuesOf(saved),
    resolver: standardSchemaResolver(quietFormSchema),
  });
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'periods' });
  const addButton = useRef<HTMLButtonElement>(null);
  const submit = form.handleSubmit((periods) =>
    saving.mutate(periods, {
      onSuccess: () => notify({ tone: 'success', message: 'Heures creuses enregistrées' }),
      onError: (error) => showFieldErrors(form, error),
    }),
  );

  function removeRow(index: number): void {
    remove(index);
    addButton.current?.focus();
  }

  return (
    <FormProvider {...form}>
      <form noValidate className={styles.form} onSubmit={(event) => void submit(event)}>
        <FormSection
          title="Chaque semaine"
          description={
            fields.length === 0
              ? 'Aucune heure creuse pour le moment.'
              : 'Un rendez-vous qui commence dans une période est à prix réduit. Les réductions ne se cumulent pas\u00a0: la plus forte s’applique.'
          }
        >
          {fields.map(({ id }, index) => (
            <PeriodRow key={id} index={index} onRemove={() => removeRow(index)} />
          ))}
          <div>
            <Button
              ref={addButton}
              variant="secondary"
              icon={Plus}
              disabled={fields.length >= MAX_QUIET_PERIODS}
              onClick={() => append(periodAfter(form.getValues('periods').at(-1)))}
            >
              Ajouter une période
            </Button>
          </div>
        </FormSection>
        <SaveRow
          label="Enregistrer"
          failureMessage="Erreur lors de la sauvegarde des heures creuses"
          saving={saving}
        />
      </form>
    </FormProvider>
  );
}
