import { emailSchema, type StaffMember } from '@belle-heure/contracts';
import { ApiError, useShell } from '@belle-heure/remote-kit';
import { FormDialog, TextField } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { usePlanningChange } from '../planning/queries';

interface InviteDialogProps {
  member: StaffMember;
  /** The address of an earlier invitation. */
  sentTo: string | undefined;
  onClose: () => void;
}

export function InviteDialog({ member, sentTo = '', onClose }: InviteDialogProps): ReactElement {
  const { notify } = useShell();
  const [email, setEmail] = useState(sentTo);
  const [tried, setTried] = useState(false);
  const invite = usePlanningChange((api) =>
    api('POST /api/identity/pro/staff-access/:id/invitations', {
      params: { id: member.id },
      body: { email },
    }),
  );
  const invalid = emailSchema.safeParse(email).error?.issues[0]?.message;
  const refused =
    invite.error instanceof ApiError ? invite.error.fieldErrors.email?.[0] : undefined;

  function onSuccess(): void {
    notify({ tone: 'success', message: `Invitation envoyée à ${email.trim()}.` });
    onClose();
  }

  return (
    <FormDialog
      title={`Inviter ${member.name}`}
      submitLabel="Envoyer l’invitation"
      busy={invite.isPending}
      error={refused ? null : invite.error}
      onSubmit={() => (invalid ? setTried(true) : invite.mutate(undefined, { onSuccess }))}
      onClose={onClose}
    >
      <p>
        Cette personne pourra consulter et modifier l’agenda, les réservations et les fiches
        clients. Elle ne verra ni vos réglages, ni votre facturation.
      </p>
      <TextField
        type="email"
        label="Adresse email"
        hint="Le lien est valable 7 jours, et ne sert qu’une fois."
        required
        autoComplete="off"
        value={email}
        error={(tried ? invalid : undefined) ?? refused}
        onChange={({ target }) => setEmail(target.value)}
      />
    </FormDialog>
  );
}
