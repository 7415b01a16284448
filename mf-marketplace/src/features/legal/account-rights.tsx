import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function AccountRights(): ReactElement {
  return (
    <>
      <h2>Télécharger vos données, supprimer votre compte</h2>
      <p>
        La page <Link to="/securite">Connexion et sécurité</Link> permet de télécharger vos données
        en une archive et de supprimer votre compte.
      </p>
      <p>
        La suppression est définitive. Elle annule vos rendez-vous à venir, et efface votre profil,
        vos conversations, vos avis, vos favoris, vos signalements, les fiches client rattachées à
        votre compte et leurs cartes de fidélité. Si votre adresse email est vérifiée, elle efface
        aussi votre inscription à la newsletter et vos candidatures. Il ne reste que&nbsp;:
      </p>
      <ul>
        <li>
          la date, les prestations et le prix de vos rendez-vous, sans votre nom ni vos coordonnées,
          pour l’agenda et les chiffres de l’établissement&nbsp;;
        </li>
        <li>
          ce qu’un établissement a inscrit hors de votre compte, et une fiche qui sert encore à une
          autre personne ou à un rendez-vous pris directement auprès de lui&nbsp;;
        </li>
        <li>
          les factures qu’un établissement a déposées, qui peuvent porter votre nom&nbsp;: ce sont
          ses pièces comptables, conservées dix ans&nbsp;;
        </li>
        <li>votre nom dans le planning d’un établissement où vous avez travaillé&nbsp;;</li>
        <li>un identifiant aléatoire, qui empêche vos données de réapparaître&nbsp;;</li>
        <li>les sauvegardes, jusqu’à leur remplacement.</li>
      </ul>
      <p>
        Supprimer le compte du responsable d’un établissement ferme celui-ci. Ses rendez-vous à
        venir sont annulés et son abonnement résilié&nbsp;; ses coordonnées, ses services, ses
        photos, ses avis et son fichier client sont effacés. Restent ses factures et ses paiements,
        qui sont des pièces comptables, ainsi que son nom et sa ville, dans l’historique de ses
        clients et dans le journal de nos administrateurs.
      </p>
      <p>Si nous supprimons nous-mêmes un compte, nous en prévenons son titulaire par email.</p>
    </>
  );
}
