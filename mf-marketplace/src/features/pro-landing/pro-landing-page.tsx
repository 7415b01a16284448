import { usePageMeta, useSession } from '@belle-heure/remote-kit';
import { siteContent } from '@belle-heure/site-content';
import { Alert, ButtonLink, CAMEOS } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { authAddress } from '../auth/auth-address';
import { FigureRow } from '../company/figure-row';
import { Tiles, type Tile } from '../company/tiles';
import { Hero } from '../pitch/hero';
import { Points } from '../pitch/points';
import { Section } from '../pitch/section';
import { BENEFITS } from './benefits';
import { Pricing } from './pricing';
import styles from './pro-landing-page.module.css';

const STEPS: Tile[] = [
  {
    note: 'Étape 1',
    title: 'Inscrivez-vous',
    text: 'Décrivez votre établissement, choisissez votre formule et réglez par carte. S’il est en création, le SIRET peut attendre.',
  },
  {
    note: 'Étape 2',
    title: 'Publiez une prestation',
    text: 'Un titre, une description, un prix et une durée. Elle est en ligne aussitôt.',
  },
  {
    note: 'Étape 3',
    title: 'Recevez vos demandes',
    text: 'Vous les confirmez depuis votre téléphone, sans rien installer.',
  },
];

function CallToAction({ label }: { label: string }): ReactElement {
  const session = useSession();
  const role = session.status === 'signed-in' ? session.user.role : 'user';
  if (role === 'admin')
    return <Alert>Un compte administrateur ne peut pas avoir d’établissement.</Alert>;
  return role === 'professional' ? (
    <ButtonLink to="/pro/dashboard" size="lg">
      Ouvrir mon espace pro
    </ButtonLink>
  ) : (
    <ButtonLink to={authAddress({ signUpAs: 'professional' })} size="lg">
      {label}
    </ButtonLink>
  );
}

export default function ProLandingPage(): ReactElement {
  usePageMeta({
    title: 'Ajoutez votre établissement',
    description:
      'Coiffeurs, barbiers, instituts et professionnels à domicile : publiez vos prestations et recevez des réservations en ligne.',
  });
  return (
    <>
      <Hero
        eyebrow="Belle Heure pour les professionnels"
        title={
          <>
            Faites votre métier, <em>on gère l’agenda.</em>
          </>
        }
        lead="Salon, barbier, institut ou à domicile&nbsp;: abonnez-vous, publiez une prestation, et vos clients peuvent réserver."
        pictures={[CAMEOS.salonChair, CAMEOS.scissors, CAMEOS.nailPolish]}
      >
        <CallToAction label="Créer mon compte professionnel" />
      </Hero>
      <Section eyebrow="Ce que vous y gagnez" title="Moins de téléphone, plus de clients" tinted>
        <Points points={BENEFITS} />
      </Section>
      {siteContent.marketingFigures.length > 0 && (
        <Section eyebrow="En chiffres" title="Ce que change la réservation en ligne">
          <FigureRow figures={siteContent.marketingFigures} />
        </Section>
      )}
      <Pricing />
      <Section eyebrow="Pour commencer" title="En ligne en trois étapes" tinted>
        <Tiles tiles={STEPS} />
        <div className={styles.closing}>
          <CallToAction label="Ouvrir mon agenda en ligne" />
        </div>
      </Section>
    </>
  );
}
