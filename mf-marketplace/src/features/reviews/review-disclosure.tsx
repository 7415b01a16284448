import { BadgeCheck, ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './reviews-panel.module.css';

/** French consumer law requires saying, beside the reviews, how they are checked and ordered. */
export function ReviewDisclosure(): ReactElement {
  return (
    <details className={styles.disclosure}>
      <summary>
        <BadgeCheck size={18} aria-hidden />
        Comment les avis sont-ils vérifiés&nbsp;?
        <ChevronDown size={16} aria-hidden />
      </summary>
      <p>
        Seule la personne qui a réservé sur Belle Heure peut donner son avis, une fois par
        rendez-vous, après que l’établissement l’a indiqué comme terminé. Elle ne reçoit aucune
        contrepartie de notre part. Un professionnel ne peut pas noter son établissement depuis son
        compte.
      </p>
      <p>
        Les avis sont publiés aussitôt, sans relecture ni limite de durée, et classés par défaut du
        plus récent au plus ancien. Ils ne sont pas modifiables. La note est la moyenne simple des
        avis publiés.
      </p>
      <p>
        L’établissement peut répondre à un avis, mais ni le modifier ni le retirer. Toute personne
        connectée peut signaler gratuitement un avis, en donnant un motif. Notre équipe retire alors
        ceux qui enfreignent nos conditions d’utilisation, et en donne la raison à leur auteur.
      </p>
    </details>
  );
}
