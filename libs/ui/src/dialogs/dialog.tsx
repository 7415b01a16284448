import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { IconButton } from '../actions/icon-button';
import { classNames } from '../class-names';
import styles from './dialog.module.css';

export interface DialogProps {
  /** True by default, for a dialog that is rendered only while it is needed. */
  open?: boolean;
  title: string;
  onClose: () => void;
  /** Buttons that stay in view while the content scrolls. */
  footer?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A modal: a sheet on phones, a centred card on wider screens. */
export function Dialog({ open = true, ...dialog }: DialogProps): ReactElement | null {
  return open ? <OpenDialog {...dialog} /> : null;
}

function OpenDialog({ title, onClose, footer, className, children }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // Closing it before it leaves the document is what gives the focus back to its opener.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className={classNames(styles.dialog, className)}
      onCancel={(event) => {
        // React also brings here the event of a dialog opened from this one.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      // A browser may also close it without asking.
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Fermer" onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </dialog>
  );
}
