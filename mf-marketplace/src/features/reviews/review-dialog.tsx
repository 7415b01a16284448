import { MAX_REVIEW_LENGTH, NO_STARS, type ClientBooking } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { FormDialog, TextArea } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { titleOf } from '../my-bookings/booking-wording';
import { useCreateReview } from './own-reviews';
import { StarInput } from './star-input';

interface ReviewDialogProps {
  booking: ClientBooking;
  onClose: () => void;
}

export default function ReviewDialog({ booking, onClose }: ReviewDialogProps): ReactElement {
  const { notify } = useShell();
  const creation = useCreateReview();
  const [stars, setStars] = useState(0);
  const [comment, setComment] = useState('');
  const [tried, setTried] = useState(false);

  function publish(): void {
    if (stars === 0) return setTried(true);
    const onSuccess = (): void => {
      notify({ tone: 'success', message: 'Merci\u00a0! Votre avis est publié.' });
      onClose();
    };
    creation.mutate({ bookingId: booking.id, stars, comment }, { onSuccess });
  }

  return (
    <FormDialog
      title="Laisser un avis"
      submitLabel="Publier mon avis"
      busy={creation.isPending}
      error={creation.error}
      onSubmit={publish}
      onClose={onClose}
    >
      <p>
        <strong>{titleOf(booking)}</strong>, {booking.provider.name}
      </p>
      <StarInput
        stars={stars}
        error={tried && stars === 0 ? NO_STARS : undefined}
        onChange={setStars}
      />
      <TextArea
        label="Votre commentaire"
        optional
        hint="Votre avis sera public, avec votre prénom, l’initiale de votre nom, votre photo de profil, la prestation et la date de votre visite. Il ne pourra pas être modifié."
        maxLength={MAX_REVIEW_LENGTH}
        value={comment}
        onChange={({ target }) => setComment(target.value)}
      />
    </FormDialog>
  );
}
