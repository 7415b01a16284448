import { siteContent } from '@belle-heure/site-content';
import { ButtonLink, Container, Eyebrow, Illustration, ILLUSTRATIONS } from '@belle-heure/ui';
import { Handshake } from 'lucide-react';
import type { ReactElement } from 'react';
import { Callout } from './callout';
import styles from './pro-invitation.module.css';

export function ProInvitation(): ReactElement {
  return (
    <Container as="section" className={styles.section}>
      <div className={styles.card}>
        <div className={styles.text}>
          <Eyebrow className={styles.eyebrow}>Professionnels de la beauté</Eyebrow>
          <h2>Votre agenda se remplit, même quand vous avez les mains prises.</h2>
          <p>Publiez vos prestations et recevez des réservations à toute heure, sans commission.</p>
          <ul className={styles.figures}>
            {siteContent.marketingFigures.map(({ value, label }) => (
              <li key={label}>
                <strong>{value}</strong> {label}
              </li>
            ))}
          </ul>
          <ButtonLink to="/ajouter-etablissement" variant="secondary" size="lg">
            Découvrir l’espace pro
          </ButtonLink>
        </div>
        <Illustration src={ILLUSTRATIONS.salonChair} />
      </div>
      <Callout icon={Handshake} title="Belle Heure recrute" to="/careers" action="Voir nos offres">
        Venez construire avec nous l’outil de travail des métiers de la beauté.
      </Callout>
    </Container>
  );
}
