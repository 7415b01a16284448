import type { Mail } from '../../mail/mail';
import type { MailTemplate, Sending } from '../template';

interface Outcome {
  upheld: boolean;
  reason: string;
  /** Whose review was reported. Without it, a conversation was. */
  establishment?: string;
}

/** The rules that were applied, and how to object. */
function recourse(sending: Sending): Pick<Mail, 'action' | 'note'> {
  return {
    action: { label: 'Lire nos conditions d’utilisation', url: sending.url('/terms') },
    note: 'Cette décision a été prise par une personne de notre équipe. Pour la contester, écrivez-nous à l’adresse indiquée dans les mentions légales du site.',
  };
}

export const reviewRemovedMail: MailTemplate<{ establishment: string; reason: string }> = {
  channel: 'email',
  write: ({ establishment, reason }, sending) => ({
    subject: `Votre avis sur ${establishment} a été retiré`,
    heading: 'Votre avis a été retiré',
    paragraphs: [
      `À la suite d’un signalement, nous avons retiré votre avis sur ${establishment}. Il n’est plus visible sur le site et ne compte plus dans la note.`,
      'Voici le motif de cette décision\u00a0:',
    ],
    quote: reason,
    ...recourse(sending),
  }),
};

export const conversationWarningMail: MailTemplate<{ reason: string }> = {
  channel: 'email',
  write: ({ reason }, sending) => ({
    subject: 'Avertissement au sujet de vos messages',
    heading: 'Vos messages ne respectent pas nos règles',
    paragraphs: [
      'À la suite d’un signalement, nous avons examiné l’une de vos conversations. Si ces faits se répètent, votre compte pourra être suspendu.',
      'Voici le motif de cet avertissement\u00a0:',
    ],
    quote: reason,
    ...recourse(sending),
  }),
};

export const reportOutcomeMail: MailTemplate<Outcome> = {
  channel: 'email',
  write({ upheld, reason, establishment }, sending): Mail {
    const title = 'Votre signalement a été examiné';
    const mail = { subject: title, heading: title };
    const reported = establishment ? `un avis sur ${establishment}` : 'une conversation';
    const thanks = `Merci de nous avoir signalé ${reported}.`;
    if (!upheld) {
      const paragraphs = [
        thanks,
        'Nous avons décidé de ne pas y donner suite, pour ce motif\u00a0:',
      ];
      return { ...mail, paragraphs, quote: reason, ...recourse(sending) };
    }
    // The reason was written for the author, and stays theirs.
    const done = establishment
      ? 'Nous l’avons retiré\u00a0: il n’est plus visible sur le site et ne compte plus dans la note.'
      : 'Nous avons adressé un avertissement à votre correspondant. Vous pouvez aussi le bloquer depuis la conversation.';
    return { ...mail, paragraphs: [thanks, done] };
  },
};
