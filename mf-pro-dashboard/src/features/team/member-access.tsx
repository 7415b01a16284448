import type { StaffAccess, StaffMember } from '@belle-heure/contracts';
import { Badge, Button, ConfirmDialog } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import planning from '../planning/planning.module.css';
import { usePlanningAction } from '../planning/use-planning-action';
import { InviteDialog } from './invite-dialog';
import styles from './team.module.css';

const STATUSES = {
  invited: { tone: 'warning', label: 'Invitation envoyée' },
  expired: { tone: 'danger', label: 'Invitation expirée' },
  active: { tone: 'success', label: 'Accès actif' },
} as const;

interface MemberAccessProps {
  member: StaffMember;
  access: StaffAccess | undefined;
}

export function MemberAccess({ member, access }: MemberAccessProps): ReactElement {
  const [dialog, setDialog] = useState<'invite' | 'revoke'>();
  const close = (): void => setDialog(undefined);
  const joined = access?.status === 'active';
  const revoke = usePlanningAction(
    (api) => api('DELETE /api/identity/pro/staff-access/:id', { params: { id: member.id } }),
    joined ? 'Accès retiré.' : 'Invitation retirée.',
  );
  const revokeLabel = joined ? 'Retirer l’accès' : 'Retirer l’invitation';

  return (
    <div className={styles.access}>
      <div className={styles.name}>
        {access && (
          <Badge tone={STATUSES[access.status].tone}>{STATUSES[access.status].label}</Badge>
        )}
        <p className={planning.muted}>{access?.email ?? 'Pas d’accès à l’agenda'}</p>
      </div>
      <div className={planning.buttons}>
        {!joined && (
          <Button variant="ghost" size="sm" onClick={() => setDialog('invite')}>
            {access ? 'Renvoyer' : 'Inviter'}
          </Button>
        )}
        {access && (
          <Button variant="ghost" size="sm" onClick={() => setDialog('revoke')}>
            {revokeLabel}
          </Button>
        )}
      </div>
      {dialog === 'invite' && (
        <InviteDialog member={member} sentTo={access?.email} onClose={close} />
      )}
      <ConfirmDialog
        open={dialog === 'revoke'}
        title={`${revokeLabel}\u00a0?`}
        confirmLabel={revokeLabel}
        loading={revoke.busy}
        onConfirm={() => revoke.run(undefined, close)}
        onClose={close}
      >
        {joined
          ? `${member.name} ne pourra plus ouvrir l’agenda, sur aucun appareil. Son lien de calendrier et les agendas externes ajoutés par ses soins sont retirés. Ses rendez-vous et ses horaires ne changent pas.`
          : 'Le lien envoyé ne fonctionnera plus.'}
      </ConfirmDialog>
    </div>
  );
}
