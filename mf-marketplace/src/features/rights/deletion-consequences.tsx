import type { AuthUser } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import styles from './deletion-dialog.module.css';

export function DeletionConsequences({ user }: { user: AuthUser }): ReactElement {
  return (
    <>
      <p>C’est définitif. Pour garder une copie, téléchargez d’abord vos données.</p>
      <ul className={styles.consequences}>
        <li>
          <strong>Annulés&nbsp;:</strong> vos rendez-vous à venir, y compris ceux de vos proches.
          Les établissements sont prévenus.
        </li>
        <li>
          <strong>Effacés&nbsp;:</strong> votre profil, vos messages, avis et favoris, vos fiches
          client, vos points de fidélité
          {user.email_confirmed_at && ', votre inscription à la newsletter'}
          {user.app_metadata.provider_role && ', votre accès à l’espace professionnel'}.
        </li>
        <li>
          <strong>Conservés&nbsp;:</strong> la date, les prestations et le prix des rendez-vous,
          sans votre nom&nbsp;; les factures des établissements, pendant dix ans&nbsp;; ce qu’un
          établissement a inscrit hors de votre compte
          {user.app_metadata.provider_role && ', dont votre nom dans son planning'}.
        </li>
      </ul>
    </>
  );
}
