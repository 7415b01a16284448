import { MAX_CALENDAR_NAME_LENGTH } from '@belle-heure/contracts';
import { ApiError, useShell } from '@belle-heure/remote-kit';
import { Checkbox, Chip, ChipGroup, FormDialog, TextField } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { usePlanningChange } from '../planning/queries';
import { ALL_DAY_LABEL } from './all-day-toggle';
import { CalendarFileField, faultOfFile } from './calendar-file-field';

interface AddCalendarDialogProps {
  staffId: string;
  onClose: () => void;
}

export function AddCalendarDialog({ staffId, onClose }: AddCalendarDialogProps): ReactElement {
  const { notify } = useShell();
  const [byFile, setByFile] = useState(false);
  const [address, setAddress] = useState('');
  const [file, setFile] = useState<File | null>(null);
  const [name, setName] = useState('');
  const [countAllDay, setCountAllDay] = useState(false);
  const [missing, setMissing] = useState<string>();
  const add = usePlanningChange((api) =>
    byFile && file
      ? api('POST /api/booking/pro/calendars/files', {
          query: { staffId, name, countAllDay: String(countAllDay) },
          file,
        })
      : api('POST /api/booking/pro/calendars/addresses', {
          body: { staffId, name, countAllDay, address },
        }),
  );
  const unreadable = add.error instanceof ApiError && add.error.code === 'unreadable_calendar';
  const error = missing ?? (unreadable ? add.error?.message : undefined);

  /** What was said of the last source does not hold for another. */
  function changeSource<Value>(set: (value: Value) => void, value: Value): void {
    set(value);
    setMissing(undefined);
    if (add.isError) add.reset();
  }

  function submit(): void {
    const blank = address.trim() ? undefined : 'Veuillez coller l’adresse de l’agenda.';
    const fault = byFile ? faultOfFile(file) : blank;
    if (fault) return setMissing(fault);
    add.mutate(undefined, {
      onSuccess: () => {
        notify({ tone: 'success', message: 'Agenda ajouté.' });
        onClose();
      },
    });
  }

  return (
    <FormDialog
      title="Ajouter un agenda externe"
      submitLabel="Ajouter"
      busy={add.isPending}
      error={unreadable ? null : add.error}
      onSubmit={submit}
      onClose={onClose}
    >
      <ChipGroup legend="Source">
        <Chip
          type="radio"
          name="source"
          label="Une adresse"
          checked={!byFile}
          onChange={() => changeSource(setByFile, false)}
        />
        <Chip
          type="radio"
          name="source"
          label="Un fichier"
          checked={byFile}
          onChange={() => changeSource(setByFile, true)}
        />
      </ChipGroup>
      {byFile ? (
        <CalendarFileField
          file={file}
          error={error}
          onPick={(picked) => changeSource(setFile, picked)}
        />
      ) : (
        <TextField
          type="url"
          label="Adresse de l’agenda"
          hint="L’adresse secrète au format iCal de Google Agenda, le lien d’un calendrier public d’iCloud, ou le lien ICS d’Outlook. Elle ne sera plus affichée."
          placeholder="https://… ou webcal://…"
          required
          autoComplete="off"
          value={address}
          error={error}
          onChange={({ target }) => changeSource(setAddress, target.value)}
        />
      )}
      <TextField
        label="Nom"
        optional
        placeholder="Agenda personnel"
        maxLength={MAX_CALENDAR_NAME_LENGTH}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Checkbox
        label={ALL_DAY_LABEL}
        hint="Les congés sont souvent marqués ainsi, mais les anniversaires aussi."
        checked={countAllDay}
        onChange={({ target }) => setCountAllDay(target.checked)}
      />
    </FormDialog>
  );
}
