import { usePageMeta } from '@belle-heure/remote-kit';
import { siteContent, type JobOffer } from '@belle-heure/site-content';
import { Button, CAMEOS } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { Hero } from '../pitch/hero';
import { Section } from '../pitch/section';
import { ApplicationDialog } from './application-dialog';
import { Tiles } from './tiles';

const LEAD =
  'Aidez les coiffeurs, les barbiers et les instituts à remplir leur agenda. Répondez à une offre, ou dites-nous ce que vous aimeriez faire chez nous.';

export default function CareersPage(): ReactElement {
  usePageMeta({ title: 'Carrières', description: LEAD });
  const [applying, setApplying] = useState<{ offer: JobOffer | null }>();
  const tiles = siteContent.jobOffers.map((offer) => ({
    title: offer.title,
    note: `${offer.place} · ${offer.contract}`,
    text: offer.summary,
    action: (
      <Button aria-label={`Postuler\u00a0: ${offer.title}`} onClick={() => setApplying({ offer })}>
        Postuler
      </Button>
    ),
  }));
  return (
    <>
      <Hero
        eyebrow="Carrières"
        title={
          <>
            Rejoignez l’équipe <em>de Belle Heure.</em>
          </>
        }
        lead={LEAD}
        pictures={[CAMEOS.wavyHair, CAMEOS.nailPolish, CAMEOS.salonChair]}
      >
        <Button size="lg" variant="secondary" onClick={() => setApplying({ offer: null })}>
          Candidature spontanée
        </Button>
      </Hero>
      <Section eyebrow="Nos offres" title="Les postes ouverts" tinted>
        {tiles.length > 0 ? (
          <Tiles tiles={tiles} />
        ) : (
          <p>Aucun poste n’est ouvert pour le moment.</p>
        )}
      </Section>
      {applying && (
        <ApplicationDialog offer={applying.offer} onClose={() => setApplying(undefined)} />
      )}
    </>
  );
}
