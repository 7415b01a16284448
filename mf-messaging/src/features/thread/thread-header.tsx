import {
  CONVERSATION_REPORT_REASON_LABELS,
  MAX_CONVERSATION_REPORT_LENGTH,
  type Conversation,
} from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Avatar, FormDialog, IconButton, REPORT_SAVED, ReportDialog } from '@belle-heure/ui';
import { ArrowLeft, Ban, Flag } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useReport, useSetBlocked } from './queries';
import styles from './thread-pane.module.css';

interface DialogProps {
  conversation: Conversation;
  onClose: () => void;
}

export function ThreadHeader({
  conversation,
  backTo,
}: {
  conversation: Conversation;
  backTo: string;
}): ReactElement {
  const { peer, blockedByMe } = conversation;
  const [dialog, setDialog] = useState<'block' | 'report'>();
  const dialogProps = { conversation, onClose: () => setDialog(undefined) };
  return (
    <div className={styles.header}>
      <Link to={backTo} aria-label="Retour aux conversations" className={styles.back}>
        <ArrowLeft size={20} aria-hidden />
      </Link>
      <Avatar name={peer.name} avatarId={peer.avatarId} className={styles.avatar} />
      <h2 tabIndex={-1}>{peer.name}</h2>
      <IconButton icon={Flag} label="Signaler" onClick={() => setDialog('report')} />
      {!blockedByMe && <IconButton icon={Ban} label="Bloquer" onClick={() => setDialog('block')} />}
      {dialog === 'block' && <BlockDialog {...dialogProps} />}
      {dialog === 'report' && <ReportPeerDialog {...dialogProps} />}
    </div>
  );
}

function BlockDialog({ conversation: { id, peer }, onClose }: DialogProps): ReactElement {
  const block = useSetBlocked(id);
  return (
    <FormDialog
      title={`Bloquer ${peer.name}\u00a0?`}
      submitLabel="Bloquer"
      busy={block.isPending}
      error={block.error}
      onSubmit={() => block.mutate(true, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        Vous ne pourrez plus vous écrire, jusqu’à ce que vous leviez ce blocage. Vos messages et vos
        rendez-vous sont conservés.
      </p>
    </FormDialog>
  );
}

function ReportPeerDialog({ conversation: { id }, onClose }: DialogProps): ReactElement {
  const { notify } = useShell();
  const report = useReport(id);
  function onSuccess(): void {
    notify({ tone: 'success', message: REPORT_SAVED });
    onClose();
  }
  return (
    <ReportDialog
      title="Signaler cette conversation"
      reasons={CONVERSATION_REPORT_REASON_LABELS}
      hint="Notre équipe pourra lire cette conversation. Votre correspondant n’en sera informé que si nous lui adressons un avertissement."
      maxLength={MAX_CONVERSATION_REPORT_LENGTH}
      busy={report.isPending}
      error={report.error}
      onReport={(body) => report.mutate(body, { onSuccess })}
      onClose={onClose}
    />
  );
}
