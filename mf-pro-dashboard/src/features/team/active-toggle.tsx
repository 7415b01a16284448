import type { StaffMember } from '@belle-heure/contracts';
import { Button, ConfirmDialog } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { usePlanningAction } from '../planning/use-planning-action';

export function ActiveToggle(props: { member: StaffMember; isOwner: boolean }): ReactElement {
  const { id, name, active } = props.member;
  const [asking, setAsking] = useState(false);
  const { run, busy } = usePlanningAction(
    (api, wanted: boolean) =>
      api('PATCH /api/booking/pro/staff/:id', { params: { id }, body: { active: wanted } }),
    'Équipe mise à jour.',
  );
  const close = (): void => setAsking(false);
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        loading={busy && !asking}
        onClick={() => (active ? setAsking(true) : run(true))}
      >
        {active ? 'Désactiver' : 'Réactiver'}
      </Button>
      <ConfirmDialog
        open={asking}
        title={`Désactiver ${name}\u00a0?`}
        confirmLabel="Désactiver"
        loading={busy}
        onConfirm={() => run(false, close)}
        onClose={close}
      >
        {props.isOwner
          ? 'Vous ne recevrez plus de réservation, mais vous garderez la gestion de l’établissement.'
          : 'Cette personne ne recevra plus de réservation, et son accès prendra fin.'}{' '}
        Les rendez-vous à venir ne sont pas annulés&nbsp;: ils seront listés pour être replacés.
      </ConfirmDialog>
    </>
  );
}
