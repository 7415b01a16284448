import { MAX_REVIEW_LENGTH, NO_REPLY, type Review } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { authorOf, FormDialog, ReviewBody, TextArea } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { useReply } from './queries';

interface ReplyDialogProps {
  review: Review;
  onClose: () => void;
}

export function ReplyDialog({ review, onClose }: ReplyDialogProps): ReactElement {
  const { notify } = useShell();
  const reply = useReply(review.id);
  const [text, setText] = useState(review.reply?.text ?? '');
  const [tried, setTried] = useState(false);
  const blank = text.trim() === '';

  function onSuccess(): void {
    notify({ tone: 'success', message: 'Votre réponse est publiée.' });
    onClose();
  }

  return (
    <FormDialog
      title={`Répondre à ${authorOf(review)}`}
      submitLabel="Publier la réponse"
      busy={reply.isPending}
      error={reply.error}
      onSubmit={() => (blank ? setTried(true) : reply.mutate(text, { onSuccess }))}
      onClose={onClose}
    >
      <ReviewBody review={{ ...review, reply: null }} />
      <TextArea
        label="Votre réponse"
        hint="Elle sera publique, sous l’avis. N’y mettez aucune information personnelle."
        error={tried && blank ? NO_REPLY : undefined}
        maxLength={MAX_REVIEW_LENGTH}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </FormDialog>
  );
}
