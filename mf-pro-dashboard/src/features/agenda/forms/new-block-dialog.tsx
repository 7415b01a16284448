import { useApi, useShell } from '@belle-heure/remote-kit';
import { useState, type ReactElement } from 'react';
import { useDeskWrite } from '../use-desk-write';
import { BlockFields } from './block-fields';
import { DeskForm } from './desk-form';
import type { CreationProps } from './new-booking-dialog';
import { RepeatFields } from './repeat-fields';
import {
  ONCE,
  repeatErrors,
  repeatOf,
  timingAt,
  timingErrors,
  timingFields,
} from './timing-values';

export function NewBlockDialog({ agenda, spot, onSaved, onClose }: CreationProps): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const write = useDeskWrite();
  const [values, setValues] = useState({ ...timingAt(spot, 60), ...ONCE, label: '' });
  const form = {
    values,
    onChange: (changes: Partial<typeof values>) => setValues({ ...values, ...changes }),
  };

  function submit(): void {
    const fields = { ...timingFields(values, agenda.timeZone), label: values.label };
    const repeat = repeatOf(values);
    write.start({
      dates: repeat?.count,
      send: ({ override, skipDates }) =>
        api('POST /api/booking/pro/blocks', {
          body: { ...fields, override, repeat: repeat && { ...repeat, skipDates } },
        }),
      onSaved() {
        notify({ tone: 'success', message: 'Temps bloqué' });
        onSaved(values.date);
      },
    });
  }

  return (
    <DeskForm
      title="Bloquer du temps"
      submitLabel="Bloquer"
      write={write}
      errors={{ ...timingErrors(values), ...repeatErrors(values) }}
      onSubmit={submit}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <BlockFields {...form} errors={errors} staff={agenda.staff} />
          <RepeatFields {...form} errors={errors} date={values.date} />
        </>
      )}
    </DeskForm>
  );
}
