import type { Parcels } from '@belle-heure/contracts';
import { createParcel, useApi, useShell } from '@belle-heure/remote-kit';
import { Button } from '@belle-heure/ui';
import { MessageCircle } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { messagesAddress } from '../features/conversations/messages-address';
import { sendFailure } from '../features/thread/send-failure';

function OpenConversation({
  label,
  variant,
  receiverId,
  openingMessage,
  pressed = false,
}: Parcels['contact-button']): ReactElement {
  const api = useApi();
  const { navigate, notify } = useShell();
  const [opening, setOpening] = useState(pressed);

  useEffect(() => {
    if (!opening) return undefined;
    // Someone who has gone elsewhere meanwhile is left there.
    let here = true;
    api('POST /api/messaging/conversations', { body: { receiverId, openingMessage } })
      .then(({ id }) => here && navigate(messagesAddress({ conversation: id })))
      .catch((error: unknown) => notify({ tone: 'error', message: sendFailure(error) }))
      .finally(() => setOpening(false));
    return () => void (here = false);
  }, [opening, api, navigate, notify, receiverId, openingMessage]);

  return (
    <Button
      variant={variant}
      size="sm"
      icon={MessageCircle}
      loading={opening}
      onClick={() => setOpening(true)}
    >
      {label}
    </Button>
  );
}

export const { mount, unmount } = createParcel(OpenConversation);
