import { siteContent } from '@belle-heure/site-content';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ContactLink } from '../prose/contact-link';
import { ProsePage } from '../prose/prose-page';
import { AccountRights } from './account-rights';

const { companyName, address } = siteContent.legal;

export default function PrivacyPage(): ReactElement {
  return (
    <ProsePage
      eyebrow="Informations légales"
      title="Politique de confidentialité"
      description="Les données que Belle Heure conserve, à quoi elles servent, qui les voit et comment exercer vos droits."
    >
      <h2>Responsable du traitement</h2>
      <p>
        Vos données sont traitées par {companyName}, {address}. Pour toute question à leur sujet,
        écrivez à <ContactLink to="privacy" />.
      </p>

      <h2>Ce que nous conservons, et pourquoi</h2>
      <p>Pour exécuter le contrat qui nous lie&nbsp;:</p>
      <ul>
        <li>
          <strong>Votre compte&nbsp;:</strong> adresse email, nom d’utilisateur, date d’acceptation
          des conditions, appareils connectés (navigateur, système et dernière utilisation), seconds
          facteurs et leur numéro de téléphone, comptes liés (leur identifiant et leur adresse
          email). Le mot de passe n’est conservé que sous la forme d’une empreinte.
        </li>
        <li>
          <strong>Votre profil&nbsp;:</strong> civilité, prénom, nom, adresse, téléphone, photo et
          liens vers vos réseaux sociaux.
        </li>
        <li>
          <strong>Vos réservations&nbsp;:</strong> prénom, nom, téléphone, prestation, horaire, prix
          et notes&nbsp;; le nom du proche pour qui vous réservez&nbsp;; pour un rendez-vous à
          domicile, l’adresse, sa position et vos indications d’accès. N’indiquez dans les notes une
          allergie ou une autre information de santé que si vous souhaitez que l’établissement la
          connaisse.
        </li>
        <li>
          <strong>Vos demandes sur liste d’attente&nbsp;:</strong> prénom, nom, téléphone,
          prestation, jour souhaité, adresse d’un rendez-vous à domicile et créneaux proposés, par
          email et par SMS. L’établissement voit votre demande, votre nom et votre téléphone. Tout
          est effacé une semaine après le jour demandé.
        </li>
        <li>
          <strong>Vos messages&nbsp;:</strong> leur texte, leur date, leur lecture, et les personnes
          que vous avez bloquées.
        </li>
        <li>
          <strong>Vos notifications&nbsp;:</strong> vos préférences et la trace des envois. Nous
          vous écrivons pour confirmer votre adresse, protéger votre compte, suivre une réservation,
          la rappeler (aussi par SMS, si ce service est ouvert), vous inviter à donner votre avis ou
          signaler un message non lu. Vous pouvez{' '}
          <Link to="/notifications">désactiver les trois derniers</Link>.
        </li>
        <li>
          <strong>Vos factures&nbsp;:</strong> celles qu’un établissement joint à vos rendez-vous.
          Vous seul et son responsable pouvez les télécharger.
        </li>
        <li>
          <strong>Vos favoris, vos avis et vos signalements.</strong>
        </li>
        <li>
          <strong>Votre établissement,</strong> si vous êtes professionnel&nbsp;: coordonnées,
          SIRET, expérience, rythme et lieu de travail, équipe et adresses email de ses membres
          invités, horaires, absences, zone de déplacement, prestations et photos. Les métadonnées
          des photos, dont le lieu de prise de vue, sont supprimées. D’un agenda externe, nous ne
          gardons que l’adresse, chiffrée, et les horaires.
        </li>
      </ul>
      <p>
        Avec votre consentement, nous conservons votre adresse email pour la{' '}
        <strong>newsletter</strong>, ainsi que la date et le texte de votre accord. Il ne compte
        qu’une fois confirmé par le lien que nous vous envoyons, et se retire par le lien de
        désinscription. À votre demande, nous étudions votre <strong>candidature</strong> et gardons
        ce que vous y avez écrit.
      </p>
      <p>
        Dans notre intérêt légitime, votre adresse IP sert à protéger le site contre les abus, et
        votre réponse facultative sur la façon dont vous nous avez connus, à mieux nous faire
        connaître.
      </p>

      <h2>Le fichier clients d’un établissement</h2>
      <p>
        Chaque établissement tient son propre fichier, dont il est responsable et que nous
        hébergeons pour lui&nbsp;: vos coordonnées, vos visites, vos dépenses, vos absences, votre
        carte de fidélité, ses notes, votre accord ou non à ses offres, et son éventuel refus de vos
        réservations en ligne. Vous pouvez y figurer sans compte, après un rendez-vous pris par
        téléphone&nbsp;; cette fiche n’est alors rattachée à un compte que par une adresse email
        vérifiée. Aucun autre établissement ne la voit. Pour la consulter ou la faire effacer,
        adressez-vous à l’établissement, ou écrivez-nous.
      </p>

      <h2>Qui y a accès</h2>
      <ul>
        <li>
          L’établissement que vous réservez, et les membres de son équipe qu’il a invités, voient
          vos coordonnées, votre photo de profil, vos notes, le nom de votre proche et l’adresse
          d’un rendez-vous à domicile. Vos indications d’accès ne figurent dans aucun email. Un
          membre de l’équipe peut afficher dans sa propre application de calendrier votre nom, la
          prestation, son horaire et son lieu.
        </li>
        <li>
          D’un professionnel qui n’exerce qu’à domicile, le public ne voit que la commune et une
          position approximative.
        </li>
        <li>
          Le professionnel qui vous a parrainé voit votre nom, votre photo, le nom de votre
          établissement, et si vous vous êtes abonné puis avez réglé une première facture.
        </li>
        <li>
          Un avis est public, avec votre prénom, l’initiale de votre nom, votre photo de profil, la
          prestation et la date de la visite.
        </li>
        <li>
          Un message est lu par son destinataire, qui voit votre nom et votre photo, et peut en
          recevoir un extrait par email. Notre équipe peut examiner une conversation signalée.
        </li>
        <li>
          Le lien contenu dans les emails d’une réservation permet de la voir, de la déplacer ou de
          l’annuler sans mot de passe, jusqu’à 7&nbsp;jours après le rendez-vous&nbsp;: ne le
          transférez pas.
        </li>
        <li>
          Stripe, notre prestataire de paiement, reçoit les coordonnées de facturation d’un
          professionnel et sa carte bancaire, dont nous ne connaissons que la marque et les quatre
          derniers chiffres. Si vous payez des arrhes, il reçoit votre carte, votre adresse email et
          l’objet du rendez-vous, pour le compte de l’établissement.
        </li>
        <li>
          Notre équipe, notre hébergeur et nos prestataires d’envoi d’emails et de SMS n’y accèdent
          que pour faire fonctionner le service.
        </li>
      </ul>
      <p>
        Si vous vous connectez avec un compte lié, son fournisseur sait que vous utilisez ce site.
      </p>
      <p>Nous ne vendons aucune donnée.</p>

      <h2>Position et cartes</h2>
      <p>
        «&nbsp;Autour de moi&nbsp;» n’utilise votre position qu’avec l’autorisation de votre
        navigateur, pour la recherche en cours&nbsp;; elle n’est pas enregistrée dans votre compte.
        Une adresse saisie peut être transmise par notre serveur au service public de géocodage,
        sans votre identité. Lorsque vous ouvrez la carte, le fournisseur du fond de carte reçoit
        votre adresse IP.
      </p>

      <h2>Cookies</h2>
      <p>
        Un cookie est déposé, lorsque vous vous connectez, pour maintenir votre connexion. Votre
        navigateur retient aussi quel compte est connecté, ainsi que le favori que vous aviez choisi
        avant de vous identifier, une connexion en cours auprès d’un compte lié, et le brouillon
        d’une réservation (adresse, proche, notes), d’une inscription professionnelle (sans le mot
        de passe) ou d’un message jusqu’à la fermeture de l’onglet. Nous comptons les affichages et
        les clics des emplacements sponsorisés, sans rien retenir de vous. Il n’y a aucun traceur
        publicitaire ou de mesure d’audience, et donc pas de bandeau à accepter.
      </p>
      <p>
        Pendant l’essai d’une nouvelle version du site, un cookie retient un nombre tiré au hasard
        entre 0 et 99, pour vous montrer toujours la même&nbsp;; un autre vous ramène à la
        précédente si elle ne fonctionne pas chez vous. Votre navigateur nous dit une fois si chaque
        version s’est bien affichée, sous un numéro tiré au hasard pour elle seule, que nous gardons
        sept jours.
      </p>

      <h2>Durée de conservation</h2>
      <p>
        Les données d’un compte sont conservées jusqu’à sa suppression. Une connexion inutilisée
        prend fin après 60&nbsp;jours. Une inscription à la newsletter est conservée jusqu’à votre
        désinscription, et une demande non confirmée, 7&nbsp;jours. La trace d’un email ou d’un SMS
        est effacée 30&nbsp;jours après que son envoi est devenu sans objet. Une candidature est
        conservée jusqu’à ce que vous en demandiez l’effacement. Une facture est conservée dix ans,
        même après la suppression du compte, sauf si l’établissement qui l’a déposée la retire.
      </p>

      <AccountRights />

      <h2>Vos droits</h2>
      <p>
        Vous pouvez accéder à vos données, en obtenir une copie, les faire rectifier ou effacer,
        limiter leur traitement ou vous y opposer, et retirer votre consentement. Pour ce que votre
        compte ne permet pas de faire, écrivez à <ContactLink to="privacy" />
        &nbsp;: nous répondons sous un mois. Vous pouvez aussi adresser une réclamation à la{' '}
        <a href="https://www.cnil.fr">CNIL</a>.
      </p>
    </ProsePage>
  );
}
