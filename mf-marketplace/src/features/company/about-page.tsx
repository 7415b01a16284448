import { usePageMeta } from '@belle-heure/remote-kit';
import { siteContent } from '@belle-heure/site-content';
import { ButtonLink, CAMEOS, Prose } from '@belle-heure/ui';
import { BadgeEuro, EyeOff, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Hero } from '../pitch/hero';
import { Points, type Point } from '../pitch/points';
import { Section } from '../pitch/section';
import { Tiles, type Tile } from './tiles';

const MISSION =
  'Notre mission\u00a0: qu’un rendez-vous beauté se prenne en une minute, et que les professionnels passent leur journée avec leurs clients plutôt qu’au téléphone.';

const VALUES: Tile[] = [
  {
    title: 'Excellence',
    text: 'Un créneau affiché est un créneau libre. Nous soignons ce détail comme vous soignez une finition.',
  },
  {
    title: 'Innovation',
    text: 'La technique doit rendre du temps\u00a0: une recherche qui pardonne les fautes, un agenda qui se tient seul.',
  },
  {
    title: 'Confiance',
    text: 'Le prix est connu avant de réserver, et ce qui est sponsorisé est signalé comme tel.',
  },
  {
    title: 'Accessibilité',
    text: 'Un site léger, pensé pour le téléphone comme pour le clavier, sans application à installer.',
  },
];

const COMMITMENTS: Point[] = [
  {
    icon: BadgeEuro,
    title: 'Aucune commission',
    text: 'La réservation est gratuite, et ce que vous payez revient entièrement au professionnel.',
  },
  {
    icon: Star,
    title: 'Des avis de vrais clients',
    text: 'Un avis ne peut être écrit qu’après un rendez-vous réservé ici, et terminé.',
  },
  {
    icon: EyeOff,
    title: 'Aucun traceur publicitaire',
    text: 'Nous ne suivons pas votre navigation et ne vendons pas vos données.',
  },
];

export default function AboutPage(): ReactElement {
  usePageMeta({
    title: 'À propos',
    description: MISSION,
    structuredData: (origin) => ({
      '@type': 'Organization',
      name: 'Belle Heure',
      legalName: siteContent.legal.companyName,
      url: origin,
      email: siteContent.contacts.general,
      foundingDate: String(siteContent.foundedIn),
      sameAs: Object.values(siteContent.socialLinks).filter(Boolean),
    }),
  });
  return (
    <>
      <Hero
        eyebrow="À propos"
        title={
          <>
            Du temps pour soi, <em>sans en perdre.</em>
          </>
        }
        lead={MISSION}
        pictures={[CAMEOS.turban, CAMEOS.scissors, CAMEOS.beard]}
      >
        <ButtonLink to="/services" size="lg">
          Trouver un professionnel
        </ButtonLink>
      </Hero>
      <Section eyebrow="Nos valeurs" title="Ce qui guide notre travail" tinted>
        <Tiles tiles={VALUES} />
      </Section>
      <Section eyebrow="Notre histoire" title="Tout part d’un téléphone qui sonne">
        <Prose>
          <p>
            On pense à prendre rendez-vous le soir, quand le salon est fermé. Et quand il est
            ouvert, celui qui devrait décrocher a les mains prises. Belle Heure a été fondée en{' '}
            {siteContent.foundedIn} pour mettre fin à ce chassé-croisé.
          </p>
          <p>
            Coiffeurs, barbiers, instituts et professionnels à domicile y publient leurs prestations
            et leurs prix. Vous choisissez une heure dans leur agenda, et vous réglez sur place,
            arrhes éventuelles déduites.
          </p>
          <h3>Notre équipe</h3>
          <p>
            Elle réunit trois métiers&nbsp;: concevoir le service, le développer et accompagner les
            professionnels qui s’en servent.{' '}
            <Link to="/careers">Découvrez nos offres d’emploi</Link>.
          </p>
        </Prose>
      </Section>
      <Section eyebrow="Nos engagements" title="Ce sur quoi vous pouvez compter" tinted>
        <Points points={COMMITMENTS} />
      </Section>
    </>
  );
}
