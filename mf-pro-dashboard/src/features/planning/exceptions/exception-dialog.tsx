import type { ExceptionFields, HoursException, StaffMember } from '@belle-heure/contracts';
import { ApiError, useShell } from '@belle-heure/remote-kit';
import { Checkbox, Chip, ChipGroup, FormDialog, SelectField, TextField } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { USUAL_DAY } from '../hours/day-row';
import { readDay, toTyped } from '../hours/hours-draft';
import { RangesField } from '../hours/ranges-field';
import styles from '../planning.module.css';
import { usePlanningChange } from '../queries';

const KINDS = { closed: 'Fermeture ou absence', open: 'Ouverture exceptionnelle' } as const;

interface ExceptionDialogProps {
  /** With an id, the one to change; without, how the new one starts. */
  initial: Partial<HoursException>;
  team: StaffMember[];
  onClose: () => void;
}

export function ExceptionDialog({ initial, team, onClose }: ExceptionDialogProps): ReactElement {
  const { notify } = useShell();
  const { id, hours = [] } = initial;
  const [form, setForm] = useState({
    kind: initial.kind ?? 'closed',
    staffId: initial.staffId ?? '',
    from: initial.from ?? '',
    to: initial.to ?? '',
    label: initial.label ?? '',
    wholeDay: hours.length === 0,
    ranges: toTyped(hours.length > 0 ? hours : USUAL_DAY),
  });
  const set = (changes: Partial<typeof form>): void => setForm({ ...form, ...changes });
  const [tried, setTried] = useState(false);
  const save = usePlanningChange((api, body: ExceptionFields) =>
    id
      ? api('PUT /api/booking/pro/planning/exceptions/:id', { params: { id }, body })
      : api('POST /api/booking/pro/planning/exceptions', { body }),
  );

  const { kind, staffId, from, to, label } = form;
  const timed = kind === 'open' || !form.wholeDay;
  const day = readDay(timed ? form.ranges : []);
  const refused = save.error instanceof ApiError ? save.error.fieldErrors : {};
  const people = team.filter((member) => member.active || member.id === initial.staffId);

  function submit(): void {
    setTried(true);
    if (!from || day.error) return;
    const body = { kind, staffId: staffId || null, from, to: to || from, hours: day.hours, label };
    save.mutate(body, {
      onSuccess: () => {
        notify({ tone: 'success', message: 'Planning mis à jour.' });
        onClose();
      },
    });
  }

  return (
    <FormDialog
      title={id ? 'Modifier la période' : 'Ajouter une période'}
      submitLabel="Enregistrer"
      busy={save.isPending}
      error={(refused.from ?? refused.to ?? refused.label) ? null : save.error}
      onSubmit={submit}
      onClose={onClose}
    >
      <ChipGroup legend="Type">
        {(['closed', 'open'] as const).map((value) => (
          <Chip
            key={value}
            type="radio"
            name="kind"
            label={KINDS[value]}
            checked={kind === value}
            onChange={() => set({ kind: value })}
          />
        ))}
      </ChipGroup>
      {(people.length > 1 || initial.staffId) && (
        <SelectField
          label="Pour"
          value={staffId}
          onChange={({ target }) => set({ staffId: target.value })}
        >
          <option value="">Tout l’établissement</option>
          {people.map((member) => (
            <option key={member.id} value={member.id}>
              {member.name}
            </option>
          ))}
        </SelectField>
      )}
      <div className={styles.pair}>
        <TextField
          type="date"
          label="Premier jour"
          required
          value={from}
          error={tried && !from ? 'Choisissez une date.' : refused.from?.[0]}
          onChange={({ target: { value } }) => set({ from: value, to: to === from ? value : to })}
        />
        <TextField
          type="date"
          label="Dernier jour"
          min={from}
          value={to}
          error={refused.to?.[0]}
          onChange={({ target }) => set({ to: target.value })}
        />
      </div>
      {kind === 'closed' ? (
        <Checkbox
          label="Toute la journée"
          checked={form.wholeDay}
          onChange={({ target }) => set({ wholeDay: target.checked })}
        />
      ) : (
        <p className={styles.muted}>Ces horaires remplacent ceux d’habitude, même un jour férié.</p>
      )}
      {timed && (
        <RangesField
          name="Horaires"
          ranges={form.ranges}
          error={tried ? day.error : undefined}
          onChange={(ranges) => set({ ranges })}
        />
      )}
      <TextField
        label="Motif"
        optional
        hint="Vos clients ne le voient pas."
        maxLength={80}
        value={label}
        error={refused.label?.[0]}
        onChange={({ target }) => set({ label: target.value })}
      />
    </FormDialog>
  );
}
