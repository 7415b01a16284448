import { createParcel } from '@belle-heure/remote-kit';
import type { ReactElement } from 'react';
import { UnreadCount } from '../features/conversations/unread-count';
import { useLiveState } from '../live/use-live';

function UnreadBadge(): ReactElement {
  return <UnreadCount count={useLiveState().unread} />;
}

export const { mount, unmount } = createParcel(UnreadBadge);
