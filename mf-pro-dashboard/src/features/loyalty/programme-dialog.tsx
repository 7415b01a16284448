import { LOYALTY_PERKS, PERK_LABELS, type LoyaltyProgramme } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Checkbox, FormDialog, SelectField, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useFileChange } from '../clients/use-file-change';
import layout from '../forms/form.module.css';
import { showFieldErrors } from '../forms/show-field-errors';
import styles from './loyalty.module.css';
import { rulesOf, valuesOf } from './programme-values';

const FAILURE = 'Erreur lors de la sauvegarde des règles de fidélité';

interface ProgrammeDialogProps {
  rules: LoyaltyProgramme;
  onClose: () => void;
}

export function ProgrammeDialog({ rules, onClose }: ProgrammeDialogProps): ReactElement {
  const { notify } = useShell();
  const form = useForm({ defaultValues: valuesOf(rules) });
  const { register, control, formState } = form;
  const { errors } = formState;
  const [type, rewardType] = useWatch({ control, name: ['type', 'reward.type'] });
  const save = useFileChange((api, body: LoyaltyProgramme) =>
    api('PATCH /api/booking/pro/loyalty-programme', { body }),
  );

  function onSuccess(): void {
    notify({ tone: 'success', message: 'Règles de fidélité enregistrées' });
    onClose();
  }
  const submit = form.handleSubmit((values) =>
    save.mutate(rulesOf(values, rules), {
      onSuccess,
      onError: (error) => showFieldErrors(form, error),
    }),
  );

  return (
    <FormDialog
      title="Programme de fidélité"
      submitLabel="Enregistrer"
      busy={save.isPending}
      error={save.error && new Error(`${FAILURE}. ${save.error.message}`)}
      onSubmit={() => void submit()}
      onClose={onClose}
    >
      <Checkbox
        label="Activer le programme de fidélité"
        hint="Les points sont gagnés quand un rendez-vous est marqué terminé."
        {...register('enabled')}
      />
      <div className={layout.pair}>
        <SelectField label="Type de programme" {...register('type')}>
          <option value="points">Selon le montant</option>
          <option value="visits">Selon les visites</option>
        </SelectField>
        {type === 'points' && (
          <TextField
            label="Points par euro"
            inputMode="decimal"
            error={errors.pointsPerAmount?.message}
            {...register('pointsPerAmount')}
          />
        )}
        {type === 'visits' && (
          <TextField
            label="Points par visite"
            inputMode="numeric"
            error={errors.pointsPerVisit?.message}
            {...register('pointsPerVisit')}
          />
        )}
        <SelectField label="Récompense" {...register('reward.type')}>
          <option value="discount">Une réduction</option>
          <option value="free_service">Un service gratuit</option>
          <option value="gift">Un cadeau offert</option>
        </SelectField>
        {rewardType === 'discount' && (
          <TextField
            label="Réduction"
            inputMode="numeric"
            suffix="%"
            error={errors.reward?.value?.message}
            {...register('reward.value')}
          />
        )}
        <TextField
          label="Points pour une récompense"
          inputMode="numeric"
          error={errors.threshold?.message}
          {...register('threshold')}
        />
      </div>
      <fieldset className={styles.perks}>
        <legend>Niveaux et avantages</legend>
        <p>
          Une carte Bronze passe Argent à 200&nbsp;€ dépensés (+10&nbsp;% de points), Or au-delà de
          500&nbsp;€ (+20&nbsp;%) et Platine à 1&nbsp;000&nbsp;€. Les avantages cochés sont affichés
          sur les cartes&nbsp;: à vous de les accorder.
        </p>
        {LOYALTY_PERKS.map((perk) => (
          <Checkbox
            key={perk}
            label={`${PERK_LABELS[perk]}, dès le niveau ${perk === 'priority_appointments' ? 'Argent' : 'Or'}`}
            value={perk}
            {...register('perks')}
          />
        ))}
      </fieldset>
    </FormDialog>
  );
}
