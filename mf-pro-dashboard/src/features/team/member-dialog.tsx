import type { StaffFields, StaffMember, WeeklyHours } from '@belle-heure/contracts';
import { ApiError, useShell } from '@belle-heure/remote-kit';
import { Checkbox, FormDialog, TextField } from '@belle-heure/ui';
import { useRef, useState, type ReactElement } from 'react';
import { useWeekDraft } from '../planning/hours/use-week-draft';
import { WeekField } from '../planning/hours/week-field';
import { usePlanningChange } from '../planning/queries';

interface MemberDialogProps {
  /** Absent for someone new. */
  member?: StaffMember;
  usualHours: WeeklyHours;
  onClose: () => void;
}

export function MemberDialog({ member, usualHours, onClose }: MemberDialogProps): ReactElement {
  const { notify } = useShell();
  const [name, setName] = useState(member?.name ?? '');
  const [follows, setFollows] = useState(!member?.hours);
  const [tried, setTried] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);
  const draft = useWeekDraft(member?.hours ?? usualHours);
  const save = usePlanningChange((api, body: Omit<StaffFields, 'active'>) =>
    member
      ? api('PATCH /api/booking/pro/staff/:id', { params: { id: member.id }, body })
      : api('POST /api/booking/pro/staff', { body }),
  );
  const blank = name.trim() === '';
  const refused = save.error instanceof ApiError ? save.error.fieldErrors.name?.[0] : undefined;

  function submit(): void {
    setTried(true);
    if (blank) return nameField.current?.focus();
    const hours = follows ? null : draft.read();
    if (!follows && !hours) return;
    const onSuccess = (): void => {
      notify({ tone: 'success', message: 'Équipe mise à jour.' });
      onClose();
    };
    save.mutate({ name, hours }, { onSuccess });
  }

  return (
    <FormDialog
      title={member ? `Modifier ${member.name}` : 'Ajouter une personne'}
      submitLabel="Enregistrer"
      busy={save.isPending}
      error={refused ? null : save.error}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        ref={nameField}
        label="Nom"
        hint="Tel que vos clients le voient. Un prénom suffit."
        required
        maxLength={120}
        autoComplete="off"
        value={name}
        error={tried && blank ? 'Veuillez saisir un nom.' : refused}
        onChange={({ target }) => setName(target.value)}
      />
      <Checkbox
        label="Suit les horaires de l’établissement"
        checked={follows}
        onChange={({ target }) => setFollows(target.checked)}
      />
      {!follows && <WeekField draft={draft} offLabel="Repos" />}
    </FormDialog>
  );
}
