import type { Report } from '@belle-heure/contracts';
import { useApi, useSession, useShell } from '@belle-heure/remote-kit';
import { ButtonLink, Dialog, REPORT_SAVED, ReportReviewDialog } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { authAddress } from '../auth/auth-address';

interface ReportDialogProps {
  reviewId: string;
  onClose: () => void;
}

export default function ReportDialog({ reviewId: id, onClose }: ReportDialogProps): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const { status } = useSession();
  const { pathname, search } = useLocation();
  const { mutate, isPending, error } = useMutation({
    mutationFn: (body: Report) =>
      api('POST /api/catalogue/reviews/:id/reports', { params: { id }, body }),
    onSuccess: () => {
      notify({ tone: 'success', message: REPORT_SAVED });
      onClose();
    },
  });

  if (status === 'anonymous') {
    const signIn = (
      <ButtonLink to={authAddress({ next: pathname + search })}>Se connecter</ButtonLink>
    );
    return (
      <Dialog title="Signaler cet avis" onClose={onClose} footer={signIn}>
        <p>Connectez-vous pour signaler un avis.</p>
      </Dialog>
    );
  }
  return <ReportReviewDialog busy={isPending} error={error} onReport={mutate} onClose={onClose} />;
}
