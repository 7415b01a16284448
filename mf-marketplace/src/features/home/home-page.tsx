import { usePageMeta } from '@belle-heure/remote-kit';
import { CAMEOS } from '@belle-heure/ui';
import { CalendarCheck, Heart, Search, Wallet } from 'lucide-react';
import type { ReactElement } from 'react';
import { BlogTeasers } from '../blog/blog-teasers';
import { FeaturedProfessionals } from '../featured/featured-professionals';
import { Hero } from '../pitch/hero';
import { Points, type Point } from '../pitch/points';
import { Section } from '../pitch/section';
import { Callout } from './callout';
import { CategoryTiles } from './category-tiles';
import { Faq } from './faq';
import { HeroSearch } from './hero-search';
import { homeStructuredData } from './home-structured-data';
import { ProInvitation } from './pro-invitation';

const STEPS: Point[] = [
  {
    icon: Search,
    title: 'Trouvez votre adresse',
    text: 'Comparez les prestations près de chez vous, avec leur prix et leur durée.',
  },
  {
    icon: CalendarCheck,
    title: 'Choisissez votre heure',
    text: 'Les créneaux viennent de l’agenda du professionnel\u00a0: ceux que vous voyez sont libres.',
  },
  {
    icon: Wallet,
    title: 'Réglez sur place',
    text: 'La réservation est gratuite. Vous payez le prix annoncé, le jour du rendez-vous, moins les arrhes éventuelles.',
  },
];

export default function HomePage(): ReactElement {
  usePageMeta({
    title: 'Belle Heure · Coiffeurs, barbiers et instituts de beauté',
    description:
      'Réservez en ligne un coiffeur, un barbier, un institut de beauté ou un soin à domicile, gratuitement et à toute heure.',
    structuredData: homeStructuredData,
  });
  return (
    <>
      <Hero
        eyebrow="Coiffure · Barbier · Institut · À domicile"
        title={
          <>
            Prenez soin de&nbsp;vous, <em>à&nbsp;la&nbsp;bonne heure.</em>
          </>
        }
        lead="Trouvez un professionnel de la beauté près de chez vous et réservez en ligne, gratuitement, de jour comme de nuit."
        pictures={[CAMEOS.curlyHair, CAMEOS.scissors, CAMEOS.beard]}
      >
        <HeroSearch />
      </Hero>
      <Section eyebrow="À la une" title="Professionnels mis en avant" tinted>
        <FeaturedProfessionals />
      </Section>
      <Section eyebrow="Nos univers" title="De quoi avez-vous envie&nbsp;?">
        <CategoryTiles />
        <Callout icon={Heart} title="Laissez-vous surprendre" to="/swipe" action="Faire défiler">
          Parcourez les prestations une à une et gardez vos coups de cœur.
        </Callout>
      </Section>
      <Section eyebrow="Comment ça marche" title="Réserver prend une minute" tinted>
        <Points points={STEPS} />
      </Section>
      <ProInvitation />
      <Section eyebrow="Bon à savoir" title="Questions fréquentes" tinted>
        <Faq />
      </Section>
      <BlogTeasers />
    </>
  );
}
