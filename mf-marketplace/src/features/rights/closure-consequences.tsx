import type { ReactElement } from 'react';
import styles from './deletion-dialog.module.css';

/** What an owner loses by deleting their account. */
export function ClosureConsequences(): ReactElement {
  return (
    <>
      <p>
        C’est définitif, et <strong>votre établissement ferme avec votre compte</strong>. Récupérez
        d’abord vos factures et ce qui vous est utile dans votre espace professionnel.
      </p>
      <ul className={styles.consequences}>
        <li>
          <strong>Annulés&nbsp;:</strong> les rendez-vous à venir de vos clients, qui sont prévenus
          si nous avons leur adresse email, et ceux que vous avez pris ailleurs.
        </li>
        <li>
          <strong>Arrêtés aussitôt&nbsp;:</strong> votre abonnement et vos mises en avant, sans
          remboursement de la période en cours&nbsp;; les accès de votre équipe.
        </li>
        <li>
          <strong>Effacés&nbsp;:</strong> votre page, vos services, photos et avis, votre fichier
          client et ses cartes de fidélité, votre profil et vos messages.
        </li>
        <li>
          <strong>Conservés&nbsp;:</strong> les factures et les paiements&nbsp;; le nom et la ville
          de l’établissement, dans l’historique de ses clients.
        </li>
      </ul>
    </>
  );
}
