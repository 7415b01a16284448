import { MAX_MESSAGE_LENGTH, type Conversation, type Message } from '@belle-heure/contracts';
import { Button, classNames } from '@belle-heure/ui';
import { SendHorizontal } from 'lucide-react';
import { useId, useRef, type KeyboardEvent, type ReactElement } from 'react';
import styles from './composer.module.css';
import { attemptFor, withoutSent } from './draft';
import { useSend } from './queries';
import { sendFailure } from './send-failure';
import { useDraft } from './use-draft';

const COUNTED_FROM = MAX_MESSAGE_LENGTH * 0.9;

interface ComposerProps {
  conversation: Conversation;
  messages: Message[];
}

export function Composer({ conversation: { id, peer }, messages }: ComposerProps): ReactElement {
  const [draft, setDraft] = useDraft(id, peer.id);
  const send = useSend();
  const field = useRef<HTMLTextAreaElement>(null);
  const errorId = useId();
  const { attempt } = draft;
  const { length } = draft.text.trim();

  // The thread is the proof: a message may be there although its answer never came.
  if (attempt && messages.some((message) => message.id === attempt.id))
    setDraft(withoutSent(draft, attempt.id));
  const sending = send.isPending && attempt !== undefined;
  const error = send.isError && attempt && length > 0 ? sendFailure(send.error) : undefined;

  function submit(): void {
    if (length === 0 || sending) return;
    const next = attemptFor(draft);
    setDraft({ ...draft, attempt: next });
    send.mutate(
      { id: next.id, receiverId: peer.id, content: next.text },
      { onSuccess: () => setDraft((latest) => withoutSent(latest, next.id)) },
    );
    // The button is about to be disabled, and a phone's keyboard should stay up.
    field.current?.focus();
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    // A touch keyboard has no other way to start a line.
    if (matchMedia('(pointer: coarse)').matches) return;
    event.preventDefault();
    submit();
  }

  return (
    <form
      className={styles.composer}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {error && (
        <p id={errorId} role="alert" className={classNames(styles.note, styles.error)}>
          {error}
        </p>
      )}
      <textarea
        ref={field}
        rows={1}
        aria-label="Votre message"
        aria-describedby={error && errorId}
        placeholder="Écrivez votre message…"
        value={draft.text}
        onChange={({ target }) => setDraft({ ...draft, text: target.value })}
        onKeyDown={sendOnEnter}
      />
      <Button
        type="submit"
        icon={SendHorizontal}
        disabled={length === 0}
        loading={sending}
        className={styles.send}
      >
        <span>Envoyer</span>
      </Button>
      {length >= COUNTED_FROM && (
        <p className={classNames(styles.note, length > MAX_MESSAGE_LENGTH && styles.error)}>
          {length.toLocaleString('fr-FR')} / {MAX_MESSAGE_LENGTH.toLocaleString('fr-FR')} caractères
        </p>
      )}
    </form>
  );
}
