import { Parcel } from '@belle-heure/remote-kit';
import type { ReactElement } from 'react';

/** Without its remote or its service it draws nothing, and the link around it still works. */
export function UnreadBadge({ className }: { className?: string }): ReactElement {
  return (
    <span className={className}>
      <Parcel name="unread-badge" input={{}} />
    </span>
  );
}
