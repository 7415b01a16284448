import { COMMITMENT_MONTHS, PLANS } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';

export const QUESTIONS = [
  {
    question: 'La réservation est-elle payante\u00a0?',
    answer:
      'Non. Réserver est gratuit, et Belle Heure ne prend aucune commission. Vous réglez au professionnel le prix affiché, toutes taxes comprises, le jour du rendez-vous. Certains établissements demandent des arrhes en ligne, déduites de ce prix\u00a0: leur montant et leurs conditions sont affichés avant le paiement.',
  },
  {
    question: 'Quand mon rendez-vous est-il confirmé\u00a0?',
    answer:
      'Aussitôt, si l’établissement a choisi la confirmation immédiate. Sinon, votre créneau est retenu le temps qu’il accepte votre demande. Un email vous prévient de sa réponse, et un rappel vous est envoyé la veille.',
  },
  {
    question: 'Puis-je déplacer ou annuler un rendez-vous\u00a0?',
    answer:
      'Oui, depuis «\u00a0Mes Réservations\u00a0» ou par le lien reçu par email, tant que la demande est en attente. Un rendez-vous confirmé se modifie en ligne si l’établissement le permet, dans le délai qu’il a fixé\u00a0; sinon, appelez-le ou écrivez-lui par la messagerie.',
  },
  {
    question: 'Je suis professionnel\u00a0: combien coûte Belle Heure\u00a0?',
    answer: `${formatEuros(PLANS.monthly.priceCents)} TTC par mois avec un engagement de ${COMMITMENT_MONTHS}\u00a0mois, ou ${formatEuros(PLANS.annual.priceCents)} TTC par an, sans commission sur vos rendez-vous. Les mises en avant sont en option. Si vous avez déjà un compte client, il peut devenir professionnel.`,
  },
] as const;
