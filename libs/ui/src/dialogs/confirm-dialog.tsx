import type { ReactElement, ReactNode } from 'react';
import { Button } from '../actions/button';
import { Dialog } from './dialog';

export interface ConfirmDialogProps {
  open?: boolean;
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  tone?: 'primary' | 'danger';
  loading?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog({
  confirmLabel,
  cancelLabel = 'Annuler',
  tone = 'danger',
  loading,
  onConfirm,
  ...dialog
}: ConfirmDialogProps): ReactElement {
  const footer = (
    <>
      <Button variant="secondary" onClick={dialog.onClose}>
        {cancelLabel}
      </Button>
      <Button variant={tone} loading={loading} onClick={onConfirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return <Dialog {...dialog} footer={footer} />;
}
