import { usePageMeta, useSession } from '@belle-heure/remote-kit';
import { Alert, ButtonLink, CAMEOS } from '@belle-heure/ui';
import { BadgeEuro, CalendarCheck, ListChecks, Percent, Search, Smartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { authAddress } from '../auth/auth-address';
import { Hero } from '../pitch/hero';
import { Points, type Point } from '../pitch/points';
import { Section } from '../pitch/section';

const BENEFITS: Point[] = [
  {
    icon: Search,
    title: 'Soyez visible',
    text: 'Vos prestations apparaissent dans les recherches de votre ville, avec leur prix et leur durée.',
  },
  {
    icon: CalendarCheck,
    title: 'Un agenda toujours juste',
    text: 'Seuls vos créneaux libres sont proposés, et deux clients ne peuvent pas prendre le même.',
  },
  {
    icon: ListChecks,
    title: 'Vous gardez la main',
    text: 'Chaque demande arrive dans votre espace avec le nom et le téléphone du client. À vous de confirmer.',
  },
  {
    icon: Percent,
    title: 'Moins de creux',
    text: 'Activez une remise automatique sur les créneaux encore libres à l’approche de l’heure.',
  },
  {
    icon: BadgeEuro,
    title: 'Aucune commission',
    text: 'Vos clients vous règlent directement, au prix que vous avez fixé.',
  },
  {
    icon: Smartphone,
    title: 'Depuis votre téléphone',
    text: 'Votre espace tient dans la poche, sans rien à installer.',
  },
];

function CallToAction(): ReactElement {
  const session = useSession();
  if (session.status !== 'signed-in') {
    return (
      <ButtonLink to={authAddress({ signUpAs: 'professional' })} size="lg">
        Créer mon compte professionnel
      </ButtonLink>
    );
  }
  if (session.user.role === 'professional') {
    return (
      <ButtonLink to="/pro/dashboard" size="lg">
        Ouvrir mon espace pro
      </ButtonLink>
    );
  }
  return (
    <Alert>
      Un établissement a son propre compte. Déconnectez-vous pour le créer, avec une autre adresse
      email.
    </Alert>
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
        lead="Salon, barbier, institut ou à domicile&nbsp;: créez votre établissement, publiez une prestation, et vos clients peuvent réserver."
        pictures={[CAMEOS.salonChair, CAMEOS.scissors, CAMEOS.nailPolish]}
      >
        <CallToAction />
      </Hero>
      <Section eyebrow="Ce que vous y gagnez" title="Moins de téléphone, plus de clients" tinted>
        <Points points={BENEFITS} />
      </Section>
    </>
  );
}
