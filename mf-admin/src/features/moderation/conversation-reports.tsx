import {
  CONVERSATION_REPORT_REASON_LABELS,
  type ReportedConversation,
} from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Dialog } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Facts } from '../list/facts';
import type { DetailProps, ListShape } from '../list/list-shape';
import { DecisionButtons } from './decision-buttons';
import styles from './moderation.module.css';
import { STANDING_COLUMNS, standingFacts, STATUS_FILTER } from './report-standing';
import { ReportedThread } from './reported-thread';

function ConversationReportDetail({
  item,
  onClose,
}: DetailProps<ReportedConversation>): ReactElement {
  const api = useApi();
  const { id, reporter, reported, reason, warnings, status } = item;
  const footer = status === 'open' && (
    <DecisionButtons
      label="Avertir l’auteur"
      success="L’avertissement est envoyé."
      decide={(body) =>
        api('POST /api/messaging/admin/reports/:id/decision', { params: { id }, body })
      }
      onDone={onClose}
    >
      <p>
        {reported.name} recevra un avertissement par email, et {reporter.name} apprendra que son
        signalement a été retenu. La conversation reste en place.
      </p>
    </DecisionButtons>
  );
  return (
    <Dialog title="Conversation signalée" onClose={onClose} footer={footer}>
      <div className={styles.stack}>
        <Facts
          of={{
            'Auteur des messages': reported.name,
            'Avertissements reçus': warnings || 'Aucun',
            'Signalé par': reporter.name,
            'Motif du signalement': CONVERSATION_REPORT_REASON_LABELS[reason],
            ...standingFacts(item),
          }}
        />
        <ReportedThread report={item} />
      </div>
    </Dialog>
  );
}

export const CONVERSATION_REPORTS: ListShape<'GET /api/messaging/admin/reports'> = {
  route: 'GET /api/messaging/admin/reports',
  noun: ['signalement', 'signalements'],
  emptyTitle: 'Aucun signalement',
  columns: [
    { heading: 'Auteur', cell: ({ reported }) => reported.name },
    { heading: 'Signalé par', cell: ({ reporter }) => reporter.name },
    { heading: 'Motif', cell: ({ reason }) => CONVERSATION_REPORT_REASON_LABELS[reason] },
    ...STANDING_COLUMNS,
  ],
  defaultSort: 'createdAt',
  filters: [STATUS_FILTER],
  Detail: ConversationReportDetail,
};
