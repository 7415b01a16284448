import type { OwnService, ServiceFields } from '@belle-heure/contracts';
import { Alert, Button, ButtonLink } from '@belle-heure/ui';
import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import { useState, type ReactElement } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { tabAddress } from '../dashboard/tab-address';
import { showFieldErrors } from '../forms/show-field-errors';
import { ImageField } from '../photos/image-field';
import { useSetServiceImage } from '../photos/queries';
import { DescriptionFields } from './description-fields';
import { FormSection } from '../forms/form-section';
import { PriceFields } from './price-fields';
import { useSaveService } from './queries';
import { formValuesOf, serviceFormSchema, type ServiceFormValues } from './service-form-values';
import styles from '../forms/form.module.css';
import { StaffFields } from './staff-fields';
import { StatusFields } from './status-fields';
import { TimeFields } from './time-fields';

interface ServiceFormProps {
  /** The service to change; without one, the form creates it. */
  service?: OwnService;
  submitLabel: string;
  failureMessage: string;
  onSaved: () => void;
}

export function ServiceForm(props: ServiceFormProps): ReactElement {
  const { service, submitLabel, failureMessage, onSaved } = props;
  // Kept once created, so that trying a refused image again makes no second service.
  const [id, setId] = useState(service?.id);
  // Undefined while the image is left as it is.
  const [file, setFile] = useState<File | null>();
  const saving = useSaveService(id);
  const savingImage = useSetServiceImage();
  const form = useForm<ServiceFormValues, unknown, ServiceFields>({
    defaultValues: formValuesOf(service),
    resolver: standardSchemaResolver(serviceFormSchema),
  });

  function saveImage(saved: OwnService): void {
    setId(saved.id);
    if (file === undefined) onSaved();
    else savingImage.mutate({ id: saved.id, file }, { onSuccess: onSaved });
  }

  const submit = form.handleSubmit((fields) => {
    savingImage.reset();
    saving.mutate(fields, {
      onSuccess: saveImage,
      onError: (error) => showFieldErrors(form, error),
    });
  });
  const busy = saving.isPending || (saving.isSuccess && !savingImage.isError);

  return (
    <FormProvider {...form}>
      <form noValidate className={styles.form} onSubmit={(event) => void submit(event)}>
        <DescriptionFields />
        <PriceFields />
        <TimeFields />
        <StaffFields />
        <FormSection title="Image">
          <ImageField
            value={file === undefined ? (service?.image ?? null) : file}
            onChange={setFile}
          />
        </FormSection>
        <StatusFields />
        {savingImage.isError && (
          <Alert tone="error">
            <strong>Le service est enregistré, mais pas son image</strong>
            <p>{savingImage.error.message}</p>
          </Alert>
        )}
        {saving.isError && (
          <Alert tone="error">
            <strong>{failureMessage}</strong>
            <p>{saving.error.message}</p>
          </Alert>
        )}
        <div className={styles.actions}>
          <ButtonLink to={tabAddress('services')} variant="secondary" size="lg">
            Annuler
          </ButtonLink>
          <Button type="submit" size="lg" loading={busy}>
            {savingImage.isError ? 'Enregistrer' : submitLabel}
          </Button>
        </div>
      </form>
    </FormProvider>
  );
}
