import { siteContent } from '@belle-heure/site-content';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ContactLink } from '../prose/contact-link';
import { ProsePage } from '../prose/prose-page';
import { BillingTerms } from './billing-terms';

const { companyName, mediator } = siteContent.legal;

export default function TermsPage(): ReactElement {
  return (
    <ProsePage
      eyebrow="Informations légales"
      title="Conditions générales d’utilisation"
      description="Les règles qui s’appliquent aux clients et aux professionnels sur Belle Heure."
    >
      <h2>1. Le service</h2>
      <p>
        Ce site, édité par {companyName}, met en relation des clients et des professionnels de la
        beauté. Nous ne réalisons aucune prestation&nbsp;: le contrat est conclu entre le client et
        le professionnel, qui en est responsable.
      </p>

      <h2>2. Votre compte</h2>
      <p>
        La consultation du site est libre. Pour réserver ou publier, il faut un compte, et{' '}
        <strong>avoir au moins 18&nbsp;ans</strong>. En le créant, vous acceptez ces conditions et
        confirmez votre âge. Vous vous engagez à donner des informations exactes et à garder votre
        mot de passe secret. Un lien vous est envoyé pour confirmer votre adresse email.
      </p>

      <h2>3. Réserver</h2>
      <p>
        Une réservation reste en attente jusqu’à la réponse du professionnel, sauf s’il a choisi la
        confirmation immédiate. Sans réponse, elle expire après le délai qu’il a fixé
        (48&nbsp;heures par défaut), et au plus tard à l’heure du rendez-vous. Son état se consulte
        dans vos réservations, et vous en êtes informé par email. Un rappel est envoyé
        24&nbsp;heures avant un rendez-vous confirmé plus tôt&nbsp;; ne pas l’avoir reçu n’annule
        pas le rendez-vous. Le nombre de réservations à venir dans un même établissement est limité.
        Vous répondez d’une réservation faite pour un proche, que vous en informez. Un rendez-vous à
        domicile n’est accepté que dans la zone du professionnel.
      </p>

      <h2>4. Déplacer ou annuler</h2>
      <p>
        Une demande en attente se déplace ou s’annule en ligne, sans frais, depuis vos réservations
        ou par le lien personnel reçu par email. Un rendez-vous confirmé se déplace ou s’annule en
        ligne si l’établissement le permet, dans le délai qu’il indique&nbsp;; sinon, appelez-le. Le
        professionnel peut lui aussi annuler un rendez-vous, ou noter une absence.
      </p>

      <h2>5. Prix et paiement</h2>
      <p>
        Les prix sont fixés par les professionnels et affichés en euros, toutes taxes comprises. Le
        prix dû est celui de la réservation, frais de déplacement compris, et se règle sur place,
        arrhes déduites. Un prix barré est le tarif le plus bas de la prestation au cours des
        30&nbsp;derniers jours. Un rendez-vous que vous déplacez prend le prix de son nouveau
        créneau, affiché avant votre accord. La réservation est gratuite et{' '}
        <strong>Belle Heure ne prélève aucune commission</strong>.
      </p>
      <p>
        Un établissement peut demander des arrhes, payées par carte sur son propre compte Stripe.
        Leur montant et le délai d’annulation sont affichés avant le paiement. Elles sont
        remboursées si votre demande n’est pas confirmée, ou si vous annulez dans ce délai, ce que
        vous pouvez toujours faire en ligne. Elles restent à l’établissement si vous annulez plus
        tard ou ne venez pas&nbsp;; déplacer le rendez-vous ne rouvre pas un délai passé. Si
        l’établissement annule un rendez-vous confirmé, elles vous sont remboursées, et il vous doit
        directement une somme égale (article L.&nbsp;214-1 du Code de la consommation).
      </p>

      <h2>6. Les professionnels</h2>
      <p>
        Le professionnel garantit qu’il a les qualifications, l’immatriculation et les assurances
        que son activité exige. Il tient à jour ses prestations et ses horaires, honore les
        rendez-vous qu’il confirme et n’utilise les coordonnées d’un client que pour son
        rendez-vous, sauf accord de celui-ci. Un établissement en création ajoute son SIRET dès son
        immatriculation.
      </p>

      <h2>7. Abonnement, mises en avant et parrainage</h2>
      <BillingTerms />

      <h2>8. Avis, messages et contenus</h2>
      <p>
        Vous ne publiez que des textes et des photos dont vous détenez les droits, et nous autorisez
        à les afficher sur le site. Les faux avis, les propos injurieux ou haineux et les données
        personnelles d’autrui sont interdits, et peuvent entraîner le retrait du contenu ou la
        fermeture du compte. Une page explique{' '}
        <Link to="/classement">le classement des offres et le contrôle des avis</Link>.
      </p>
      <p>
        Les messages sont privés. Le démarchage et le harcèlement y sont interdits&nbsp;: vous
        pouvez bloquer un correspondant et nous signaler une conversation.
      </p>

      <h2>9. Responsabilité</h2>
      <p>
        Nous répondons du fonctionnement du site, qui peut être interrompu par une maintenance ou
        une panne. Rien dans ces conditions ne limite les droits que la loi reconnaît aux
        consommateurs.
      </p>

      <h2>10. Données et fermeture du compte</h2>
      <p>
        Vos données sont traitées selon notre{' '}
        <Link to="/privacy">politique de confidentialité</Link>. Vous pouvez demander à tout moment
        la fermeture de votre compte à <ContactLink to="privacy" />.
      </p>

      <h2>11. Réclamations</h2>
      <p>
        Ces conditions sont soumises au droit français. En cas de désaccord, écrivez d’abord à{' '}
        <ContactLink to="general" />. Un consommateur peut ensuite saisir gratuitement un médiateur
        de la consommation{mediator && ` (${mediator})`}, ou le tribunal compétent.
      </p>
    </ProsePage>
  );
}
