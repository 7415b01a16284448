import { Alert, Button, Checkbox, Chip, ChipGroup } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { FormSection } from '../forms/form-section';
import { usePerformers } from './queries';
import type { ServiceFormValues } from './service-form-values';

const TITLE = 'Qui le réalise';

/** Someone who works alone is not asked, unless the service is still given to somebody else. */
export function StaffFields(): ReactElement | null {
  const { data: team, isError, refetch } = usePerformers();
  const { field, fieldState, formState } = useController<ServiceFormValues, 'staffIds'>({
    name: 'staffIds',
  });
  const { value: chosen, onChange, ref } = field;
  if (!team) {
    return isError ? (
      <FormSection title={TITLE}>
        <Alert tone="warning">
          Votre équipe n’a pas pu être chargée&nbsp;: ce réglage reste inchangé.
        </Alert>
        <Button variant="secondary" onClick={() => void refetch()}>
          Réessayer
        </Button>
      </FormSection>
    ) : null;
  }
  const saved = formState.defaultValues?.staffIds;
  const shown = team.filter(({ id, active }) => active || saved?.includes(id));
  if (shown.length < 2 && !saved) return null;
  const toggle = (id: string, on: boolean): void =>
    onChange(shown.map((one) => one.id).filter((one) => (one === id ? on : chosen?.includes(one))));

  return (
    <FormSection title={TITLE}>
      <Checkbox
        ref={ref}
        label="Toute l’équipe"
        hint="Y compris les personnes qui la rejoindront."
        checked={chosen === null}
        onChange={({ target }) => onChange(target.checked ? null : [])}
      />
      {chosen && (
        <ChipGroup legend="Seulement" error={fieldState.error?.message}>
          {shown.map(({ id, name, active }) => (
            <Chip
              key={id}
              label={active ? name : `${name} (ne prend plus de rendez-vous)`}
              checked={chosen.includes(id)}
              onChange={({ target }) => toggle(id, target.checked)}
            />
          ))}
        </ChipGroup>
      )}
    </FormSection>
  );
}
