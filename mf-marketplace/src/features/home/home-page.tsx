import { usePageMeta } from '@belle-heure/remote-kit';
import { CAMEOS } from '@belle-heure/ui';
import { CalendarCheck, Search, Wallet } from 'lucide-react';
import type { ReactElement } from 'react';
import { Hero } from '../pitch/hero';
import { Points, type Point } from '../pitch/points';
import { Section } from '../pitch/section';
import { CategoryTiles } from './category-tiles';
import { HeroSearch } from './hero-search';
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
    text: 'La réservation est gratuite. Vous payez le prix annoncé, le jour du rendez-vous.',
  },
];

export default function HomePage(): ReactElement {
  usePageMeta({
    title: 'Belle Heure · Coiffeurs, barbiers et instituts de beauté',
    description:
      'Réservez en ligne un coiffeur, un barbier, un institut de beauté ou un soin à domicile, gratuitement et à toute heure.',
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
      <Section eyebrow="Nos univers" title="De quoi avez-vous envie&nbsp;?">
        <CategoryTiles />
      </Section>
      <Section eyebrow="Comment ça marche" title="Réserver prend une minute" tinted>
        <Points points={STEPS} />
      </Section>
      <ProInvitation />
    </>
  );
}
