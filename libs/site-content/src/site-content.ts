import type { SiteContent } from './site-content-shape';

/**
 * What the site says about the company that runs it. Every value is a sample, and no figure was
 * measured: replace them before going live, as docs/content.md explains.
 */
export const siteContent: SiteContent = {
  marketingFigures: [
    { value: '+50%', label: 'de réservations avec un agenda en ligne' },
    { value: '4x', label: 'moins de temps passé au téléphone' },
    { value: '60%', label: 'des rendez-vous pris quand le salon est fermé' },
  ],
  companyFigures: [
    { value: '500K+', label: 'utilisateurs' },
    { value: '10K+', label: 'professionnels' },
    { value: '50+', label: 'villes' },
    { value: '4.8/5', label: 'de note moyenne' },
  ],
  foundedIn: 2025,
  jobOffers: [
    {
      id: 'full-stack',
      title: 'Développeur Full Stack (H/F)',
      place: 'Paris',
      contract: 'CDI',
      summary:
        'De la base de données à l’écran, vous construisez la recherche et l’agenda en TypeScript, React et PostgreSQL.',
    },
    {
      id: 'product-manager',
      title: 'Product Manager (H/F)',
      place: 'Paris',
      contract: 'CDI',
      summary:
        'Vous passez du temps dans les salons, repérez ce qui leur en fait perdre et décidez avec l’équipe de ce qui mérite d’être construit.',
    },
    {
      id: 'customer-success-manager',
      title: 'Customer Success Manager (H/F)',
      place: 'Paris',
      contract: 'CDI',
      summary:
        'Vous accompagnez les professionnels, de leur première prestation publiée à leur premier samedi complet.',
    },
  ],
  pressReleases: [
    {
      date: '2025-11-18',
      title: 'Des avis réservés aux clients qui sont venus',
      text: 'Sur Belle Heure, un avis ne peut être écrit qu’après un rendez-vous terminé. Il porte la date de la visite, et l’établissement peut y répondre.',
    },
    {
      date: '2025-09-09',
      title: 'Une remise automatique pour remplir les heures creuses',
      text: 'Les professionnels peuvent baisser le prix des créneaux restés libres à l’approche de l’heure. Le client voit le prix exact avant de réserver.',
    },
    {
      date: '2025-06-03',
      title: 'Belle Heure ouvre la réservation beauté sans commission',
      text: 'Coiffeurs, barbiers, instituts et professionnels à domicile publient leurs prestations et gardent la totalité de ce que paient leurs clients.',
    },
  ],
  legal: {
    companyName: 'Belle Heure',
    legalForm: 'Société par actions simplifiée',
    shareCapital: '100\u00a0000\u00a0euros',
    address: '1 rue de l’Exemple, 75000 Paris',
    registration: null,
    vatNumber: null,
    publicationDirector: null,
    host: null,
    mediator: null,
  },
  contacts: {
    general: 'contact@example.com',
    press: 'presse@example.com',
    partnerships: 'partenariats@example.com',
    privacy: 'donnees@example.com',
  },
  socialLinks: { instagram: null, facebook: null, linkedin: null },
};
