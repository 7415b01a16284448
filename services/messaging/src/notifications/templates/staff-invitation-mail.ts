import { joinTeamPath, type EventData } from '@belle-heure/contracts';
import type { MailTemplate } from '../template';
import { validUntil } from './account-templates';

/** Anyone can open an establishment and name it, so its name stays out of the subject. */
export const staffInvitationMail: MailTemplate<EventData<'identity.staff-invitation.requested'>> = {
  channel: 'email',
  write: async ({ establishmentName, sealedToken, expiresAt }, sending) => ({
    subject: 'Votre invitation à rejoindre une équipe',
    heading: 'Rejoignez votre équipe',
    paragraphs: [
      'Un établissement vous invite sur Belle Heure. Vous y retrouverez son agenda, ses réservations et ses clients.',
    ],
    facts: [['Établissement', establishmentName]],
    action: {
      label: 'Voir l’invitation',
      url: sending.url(joinTeamPath(await sending.unseal(sealedToken))),
    },
    note: `${validUntil(expiresAt)} Si vous ne travaillez pas dans cet établissement, ignorez cet e-mail.`,
  }),
};
