import type { OwnService, ServiceFields } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/remote-kit';
import { Alert, Button, ButtonLink } from '@belle-heure/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactElement } from 'react';
import { FormProvider, get, useForm, type FieldPath } from 'react-hook-form';
import { tabAddress } from '../dashboard/tab-address';
import { ImageField } from '../photos/image-field';
import { useSetServiceImage } from '../photos/queries';
import { DescriptionFields } from './description-fields';
import { DynamicPricingFields } from './dynamic-pricing-fields';
import { FormSection } from './form-section';
import { PriceFields } from './price-fields';
import { useSaveService } from './queries';
import { formValuesOf, serviceFormSchema, type ServiceFormValues } from './service-form-values';
import styles from './service-form.module.css';
import { StatusFields } from './status-fields';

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
    resolver: zodResolver(serviceFormSchema),
  });

  function showFieldErrors(error: Error): void {
    if (!(error instanceof ApiError)) return;
    for (const [field, [message]] of Object.entries(error.fieldErrors)) {
      if (get(form.getValues(), field) === undefined) continue;
      form.setError(field as FieldPath<ServiceFormValues>, { message }, { shouldFocus: true });
    }
  }

  function saveImage(saved: OwnService): void {
    setId(saved.id);
    if (file === undefined) onSaved();
    else savingImage.mutate({ id: saved.id, file }, { onSuccess: onSaved });
  }

  const submit = form.handleSubmit((fields) => {
    savingImage.reset();
    saving.mutate(fields, { onSuccess: saveImage, onError: showFieldErrors });
  });
  const busy = saving.isPending || (saving.isSuccess && !savingImage.isError);

  return (
    <FormProvider {...form}>
      <form noValidate className={styles.form} onSubmit={(event) => void submit(event)}>
        <DescriptionFields />
        <PriceFields />
        <DynamicPricingFields />
        <FormSection title="Image">
          <ImageField
            value={file === undefined ? (service?.image ?? null) : file}
            onChange={setFile}
          />
        </FormSection>
        {service && <StatusFields />}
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
