import type { AgendaBlock, AgendaDays } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import { useApi, useShell } from '@belle-heure/remote-kit';
import { Button } from '@belle-heure/ui';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { BlockFields, type BlockValues } from './block-fields';
import { ChangedMeanwhile } from './changed-meanwhile';
import { DeskForm } from './desk-form';
import styles from './forms.module.css';
import { differences, timingErrors, timingFields, timingOf } from './timing-values';
import { useEdit } from './use-edit';

interface EditBlockDialogProps {
  agenda: AgendaDays;
  opened: AgendaBlock;
  onClose: () => void;
}

export function EditBlockDialog({ agenda, opened, onClose }: EditBlockDialogProps): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const { timeZone, staff } = agenda;
  const params = { id: opened.id };
  const live = agenda.blocks.find(({ id }) => id === opened.id);
  const block = live ?? opened;
  const current: BlockValues = { ...timingOf(block, timeZone), label: block.label ?? '' };
  const { form, write, changed, refused, expectedVersion } = useEdit(current, block.version);

  const done = (message: string) => (): void => {
    notify({ tone: 'success', message });
    onClose();
  };
  const fieldsOf = (values: BlockValues): object => ({
    ...timingFields(values, timeZone),
    label: values.label,
  });

  function submit(): void {
    const changes = differences(fieldsOf(current), fieldsOf(form.values));
    if (Object.keys(changes).length === 0) return onClose();
    write.start({
      send: ({ override }) =>
        api('PATCH /api/booking/pro/blocks/:id', {
          params,
          body: { ...changes, expectedVersion, override },
        }),
      onSaved: done('Temps bloqué modifié'),
    });
  }

  function free(scope: 'one' | 'following'): void {
    if (write.busy) return;
    write.start({
      send: () => api('DELETE /api/booking/pro/blocks/:id', { params, query: { scope } }),
      onSaved: done(scope === 'one' ? 'Créneau libéré' : 'Créneaux libérés'),
    });
  }

  return (
    <DeskForm
      title="Temps bloqué"
      submitLabel="Enregistrer"
      write={write}
      errors={timingErrors(form.values)}
      onSubmit={submit}
      onClose={onClose}
    >
      {(errors) => (
        <>
          {changed && (
            <ChangedMeanwhile refused={refused && live !== undefined}>
              <p>
                {live
                  ? [live.label, formatDateTime(live.startsAt, timeZone), current.duration]
                      .filter(Boolean)
                      .join(' · ')
                  : 'Déplacé à une autre date.'}
              </p>
            </ChangedMeanwhile>
          )}
          <BlockFields {...form} errors={errors} staff={staff} />
          <div className={styles.buttons}>
            <Button variant="secondary" size="sm" icon={Trash2} onClick={() => free('one')}>
              Libérer ce créneau
            </Button>
            {block.seriesId && (
              <Button variant="secondary" size="sm" onClick={() => free('following')}>
                Libérer aussi les suivants
              </Button>
            )}
          </div>
        </>
      )}
    </DeskForm>
  );
}
