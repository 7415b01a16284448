import type { OwnService, ServiceFields } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/remote-kit';
import { Alert, Button, ButtonLink } from '@belle-heure/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { FormProvider, get, useForm, type FieldPath } from 'react-hook-form';
import { tabAddress } from '../dashboard/tab-address';
import { DescriptionFields } from './description-fields';
import { DynamicPricingFields } from './dynamic-pricing-fields';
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
  const saving = useSaveService(service?.id);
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

  const submit = form.handleSubmit((fields) =>
    saving.mutate(fields, { onSuccess: onSaved, onError: showFieldErrors }),
  );

  return (
    <FormProvider {...form}>
      <form noValidate className={styles.form} onSubmit={(event) => void submit(event)}>
        <DescriptionFields />
        <PriceFields />
        <DynamicPricingFields />
        {service && <StatusFields />}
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
          <Button type="submit" size="lg" loading={saving.isPending || saving.isSuccess}>
            {submitLabel}
          </Button>
        </div>
      </form>
    </FormProvider>
  );
}
