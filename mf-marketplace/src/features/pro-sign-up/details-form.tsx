import { Alert, Button } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { FormProvider, get } from 'react-hook-form';
import styles from '../auth/auth-form.module.css';
import { ActivityFields } from './activity-fields';
import { CompanyFields } from './company-fields';
import { ExperienceFields } from './experience-fields';
import { issuesOfStep, STEP_FIELDS, type DetailsStep } from './step-rules';
import { useStepForm, type StepProps } from './use-step-form';

const FIELDS = { 2: ActivityFields, 3: CompanyFields, 4: ExperienceFields };

interface DetailsFormProps extends StepProps {
  step: DetailsStep;
  onDone: () => void;
}

export function DetailsForm({ step, onDone, ...props }: DetailsFormProps): ReactElement {
  const form = useStepForm(props, (draft) => issuesOfStep(step, draft));
  const { errors } = form.formState;
  const Fields = FIELDS[step];
  // Step 2 has a sentence of its own for each of its fields.
  const hasBlanks =
    step > 2 && STEP_FIELDS[step].some((name) => get(errors, name) && !get(props.draft, name));
  const submit = form.handleSubmit(onDone);
  return (
    <FormProvider {...form}>
      <form noValidate onSubmit={(event) => void submit(event)} className={styles.form}>
        <Fields />
        {hasBlanks && <Alert tone="error">Veuillez remplir tous les champs obligatoires</Alert>}
        <Button type="submit" size="lg" fullWidth>
          Continuer
        </Button>
      </form>
    </FormProvider>
  );
}
