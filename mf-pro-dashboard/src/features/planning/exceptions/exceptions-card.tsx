import type { HoursException, Planning, StaffMember } from '@belle-heure/contracts';
import { formatDays } from '@belle-heure/locale';
import { Button, ConfirmDialog, IconButton } from '@belle-heure/ui';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatRanges } from '../hours/hours-draft';
import { PlanningCard } from '../planning-card';
import styles from '../planning.module.css';
import { usePlanningAction } from '../use-planning-action';
import { ExceptionDialog } from './exception-dialog';

function detailsOf({ kind, staffId, hours, label }: HoursException, team: StaffMember[]): string {
  const name = team.find(({ id }) => id === staffId)?.name;
  const what = { closed: name ? 'Absence' : 'Fermeture', open: name ? 'Présence' : 'Ouverture' }[
    kind
  ];
  return [name, what, formatRanges(hours), label].filter(Boolean).join(' · ');
}

export function ExceptionsCard(props: { planning: Planning; team: StaffMember[] }): ReactElement {
  const { planning, team } = props;
  const [editing, setEditing] = useState<Partial<HoursException>>();
  const [removing, setRemoving] = useState<HoursException>();
  const remove = usePlanningAction(
    (api, id: string) => api('DELETE /api/booking/pro/planning/exceptions/:id', { params: { id } }),
    'Période supprimée.',
  );
  const daysOf = ({ from, to }: HoursException): string => formatDays(from, to, planning.today);

  return (
    <PlanningCard
      title="Congés et dates particulières"
      lead={
        planning.exceptions.length > 0
          ? 'Ce qui change des horaires habituels.'
          : 'Rien de prévu. Ajoutez des congés, une absence de quelques heures ou un dimanche d’ouverture.'
      }
    >
      {planning.exceptions.length > 0 && (
        <ul>
          {planning.exceptions.map((exception) => (
            <li key={exception.id} className={styles.row}>
              <div>
                <strong>{daysOf(exception)}</strong>
                <p className={styles.muted}>{detailsOf(exception, team)}</p>
              </div>
              <div className={styles.buttons}>
                <IconButton
                  icon={Pencil}
                  label={`Modifier\u00a0: ${daysOf(exception)}`}
                  onClick={() => setEditing(exception)}
                />
                <IconButton
                  icon={Trash2}
                  label={`Supprimer\u00a0: ${daysOf(exception)}`}
                  onClick={() => setRemoving(exception)}
                />
              </div>
            </li>
          ))}
        </ul>
      )}
      <Button
        variant="secondary"
        icon={Plus}
        className={styles.action}
        onClick={() => setEditing({})}
      >
        Ajouter une période
      </Button>
      {editing && (
        <ExceptionDialog initial={editing} team={team} onClose={() => setEditing(undefined)} />
      )}
      {removing && (
        <ConfirmDialog
          title={'Supprimer cette période\u00a0?'}
          confirmLabel="Supprimer"
          loading={remove.busy}
          onConfirm={() => remove.run(removing.id, () => setRemoving(undefined))}
          onClose={() => setRemoving(undefined)}
        >
          {detailsOf(removing, team)}, {daysOf(removing)}. Les horaires habituels s’appliqueront de
          nouveau.
        </ConfirmDialog>
      )}
    </PlanningCard>
  );
}
