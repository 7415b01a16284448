import { COMMITMENT_MONTHS, GRACE_DAYS, PLANS, REFERRAL_DAYS } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function BillingTerms(): ReactElement {
  return (
    <>
      <p>
        Un établissement n’est visible et réservable en ligne qu’avec un abonnement&nbsp;:{' '}
        {formatEuros(PLANS.monthly.priceCents)} par mois ou {formatEuros(PLANS.annual.priceCents)}{' '}
        par an, toutes taxes comprises. Il se paie d’avance, par carte, auprès de notre prestataire
        Stripe, et se renouvelle automatiquement pour la même durée. Les factures sont dans l’espace
        professionnel.
      </p>
      <p>
        L’abonnement comporte un <strong>engagement de {COMMITMENT_MONTHS}&nbsp;mois</strong> à
        compter de son début, mois offerts compris. La résiliation se demande à tout moment depuis
        l’espace professionnel. Elle prend effet à la fin de la période en cours, et au plus tôt à
        la fin de la période, mensuelle ou annuelle, qui achève l’engagement&nbsp;; d’ici là, les
        échéances restent dues et elle peut être retirée.
      </p>
      <p>
        Si un prélèvement échoue, le professionnel en est averti par email et a {GRACE_DAYS}
        &nbsp;jours pour régulariser. Passé ce délai, comme à la fin de l’abonnement,
        l’établissement est retiré du site et ne reçoit plus de réservation en ligne. Il garde son
        agenda, ses clients et ses exports.
      </p>
      <p>
        Une mise en avant s’achète pour un mois, sans renouvellement automatique, au tarif de la{' '}
        <Link to="/ajouter-etablissement">page des professionnels</Link> et dans la limite des
        places. Elle porte la mention «&nbsp;Sponsorisé&nbsp;». Si la place n’est plus libre à
        l’arrivée du paiement, celui-ci est remboursé.
      </p>
      <p>
        Un professionnel parrainé a le premier mois de son premier abonnement offert. Son parrain
        reçoit un mois offert quand ce filleul paie sa première facture, dans les {REFERRAL_DAYS}
        &nbsp;jours. Le nombre de filleuls n’est pas limité&nbsp;; nul ne peut se parrainer
        lui-même.
      </p>
    </>
  );
}
