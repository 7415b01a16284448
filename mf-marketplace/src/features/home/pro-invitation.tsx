import { ButtonLink, Container, Eyebrow, Illustration, ILLUSTRATIONS } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './pro-invitation.module.css';

export function ProInvitation(): ReactElement {
  return (
    <Container as="section" className={styles.section}>
      <div className={styles.card}>
        <div className={styles.text}>
          <Eyebrow className={styles.eyebrow}>Professionnels de la beauté</Eyebrow>
          <h2>Votre agenda se remplit, même quand vous avez les mains prises.</h2>
          <p>Publiez vos prestations et recevez des réservations à toute heure, sans commission.</p>
          <ButtonLink to="/ajouter-etablissement" variant="secondary" size="lg">
            Découvrir l’espace pro
          </ButtonLink>
        </div>
        <Illustration src={ILLUSTRATIONS.salonChair} />
      </div>
    </Container>
  );
}
