import type { AuditEntry } from '@belle-heure/contracts';
import { Dialog } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Facts } from '../list/facts';
import type { DetailProps } from '../list/list-shape';
import { momentOf } from '../list/paris-time';
import { actionLabel } from './action-label';

export function AuditDetail({ item, onClose }: DetailProps<AuditEntry>): ReactElement {
  return (
    <Dialog title={actionLabel(item)} onClose={onClose}>
      <Facts
        of={{
          Objet: item.subject,
          Motif: item.reason,
          Par: item.adminName,
          Date: momentOf(item.at),
          'Identifiant de l’objet': item.targetId,
        }}
      />
    </Dialog>
  );
}
