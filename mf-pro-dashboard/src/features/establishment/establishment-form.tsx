import { CATEGORIES, type OwnEstablishment } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Chip, ChipGroup, TextArea, TextField } from '@belle-heure/ui';
import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import type { ReactElement } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { FormSection } from '../forms/form-section';
import { SaveRow } from '../forms/save-row';
import { showFieldErrors } from '../forms/show-field-errors';
import { AddressFields } from './address-fields';
import { ContactFields } from './contact-fields';
import { establishmentFormSchema, formValuesOf } from './establishment-form-values';
import styles from './establishment.module.css';
import { useSaveEstablishment } from './queries';

export function EstablishmentForm({ saved }: { saved: OwnEstablishment }): ReactElement {
  const { notify } = useShell();
  const saving = useSaveEstablishment();
  const form = useForm({
    defaultValues: formValuesOf(saved),
    resolver: standardSchemaResolver(establishmentFormSchema),
  });
  const { register, formState } = form;
  const { errors } = formState;
  const submit = form.handleSubmit((fields) =>
    saving.mutate(fields, {
      onSuccess: ({ siret }) => {
        form.setValue('siret', siret ?? '');
        notify({ tone: 'success', message: 'Établissement mis à jour avec succès' });
      },
      onError: (error) => showFieldErrors(form, error),
    }),
  );

  return (
    <FormProvider {...form}>
      <form noValidate className={styles.stack} onSubmit={(event) => void submit(event)}>
        <FormSection title="Identité" headingLevel={3}>
          <TextField
            label="Nom de l’établissement"
            required
            error={errors.name?.message}
            {...register('name')}
          />
          <ChipGroup legend="Type d’établissement" error={errors.types?.message}>
            {Object.values(CATEGORIES).map(({ slug, name }) => (
              <Chip key={slug} {...register('types')} value={slug} label={name} />
            ))}
          </ChipGroup>
          <TextArea
            label="Présentation"
            optional
            rows={5}
            placeholder="Votre savoir-faire, votre ambiance, vos produits."
            error={errors.bio?.message}
            {...register('bio')}
          />
          <TextField
            label="Numéro SIRET"
            inputMode="numeric"
            autoComplete="off"
            hint={
              saved.siret
                ? 'Il n’apparaît pas sur votre page.'
                : 'À ajouter dès votre immatriculation. Il n’apparaît pas sur votre page.'
            }
            error={errors.siret?.message}
            {...register('siret')}
          />
        </FormSection>
        <AddressFields />
        <ContactFields />
        <SaveRow
          label="Enregistrer l’établissement"
          failureMessage="Erreur lors de la mise à jour de l’établissement"
          saving={saving}
        />
      </form>
    </FormProvider>
  );
}
