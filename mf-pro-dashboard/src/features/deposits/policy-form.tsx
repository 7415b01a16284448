import {
  DEPOSIT_OCCASIONS,
  type DepositOccasion,
  type OwnDepositPolicy,
} from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { useShell } from '@belle-heure/remote-kit';
import { Alert, SelectField, TextField } from '@belle-heure/ui';
import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import type { ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { SaveRow } from '../forms/save-row';
import styles from './deposits.module.css';
import { policySchemaOver, valuesOf } from './policy-values';
import { useSaveDepositPolicy } from './queries';

const OCCASIONS: Record<DepositOccasion, [label: string, hint?: string]> = {
  never: ['Jamais'],
  always: ['À chaque réservation'],
  new_clients: [
    'Aux nouveaux clients',
    'Ceux qui ne sont ni déjà venus, ni reconnus dans un fichier que vous avez importé.',
  ],
  after_no_show: [
    'Après une absence',
    'Pendant un an après un rendez-vous marqué «\u00a0Absent\u00a0».',
  ],
};
const DEADLINES = [0, 2, 4, 12, 24, 48, 72, 168];

function sayDeadline(hours: number): string {
  if (hours === 0) return 'Jusqu’au rendez-vous';
  const inDays = hours > 48 && hours % 24 === 0;
  return `Jusqu’à ${inDays ? plural(hours / 24, 'jour') : plural(hours, 'heure')} avant`;
}

export function PolicyForm({ policy, applicable }: OwnDepositPolicy): ReactElement {
  const { notify } = useShell();
  const saving = useSaveDepositPolicy();
  const form = useForm({
    defaultValues: valuesOf(policy),
    resolver: standardSchemaResolver(policySchemaOver(policy)),
  });
  const [when, unit] = useWatch({ control: form.control, name: ['when', 'unit'] });
  const submit = form.handleSubmit((fields) =>
    saving.mutate(fields, {
      onSuccess: () => notify({ tone: 'success', message: 'Conditions d’arrhes enregistrées' }),
    }),
  );
  // The API takes values that the list does not offer.
  const deadlines = [...new Set([...DEADLINES, policy.refundHours])].sort((a, b) => a - b);

  return (
    <form noValidate className={styles.stack} onSubmit={(event) => void submit(event)}>
      <SelectField label="Demander des arrhes" hint={OCCASIONS[when][1]} {...form.register('when')}>
        {DEPOSIT_OCCASIONS.map((occasion) => (
          <option key={occasion} value={occasion}>
            {OCCASIONS[occasion][0]}
          </option>
        ))}
      </SelectField>
      {when !== 'never' && (
        <>
          <div className={styles.pair}>
            <SelectField label="Calcul" {...form.register('unit')}>
              <option value="percentage">Une part du prix</option>
              <option value="fixedCents">Une somme fixe</option>
            </SelectField>
            <TextField
              key={unit}
              label="Montant"
              inputMode="decimal"
              suffix={unit === 'percentage' ? '%' : '€'}
              hint="Au moins 0,50&nbsp;€, et jamais plus que le prix."
              error={form.formState.errors[unit]?.message}
              {...form.register(unit)}
            />
          </div>
          <SelectField
            label="Annulation remboursée"
            hint="Un client qui a versé des arrhes peut toujours annuler en ligne. Passé ce délai, il les perd."
            {...form.register('refundHours')}
          >
            {deadlines.map((hours) => (
              <option key={hours} value={hours}>
                {sayDeadline(hours)}
              </option>
            ))}
          </SelectField>
          {!applicable && (
            <Alert tone="warning">
              Tant que votre compte Stripe n’est pas prêt, vos clients réservent sans arrhes.
            </Alert>
          )}
        </>
      )}
      <SaveRow
        label="Enregistrer"
        failureMessage="Erreur lors de la sauvegarde des conditions"
        saving={saving}
      />
    </form>
  );
}
