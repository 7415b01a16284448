import { CITIES } from '@belle-heure/contracts';
import { ADD_ESTABLISHMENT_LINK, CATEGORY_LINKS, type SiteLink } from '../header/header-links';

export const FOOTER_COLUMNS: { title: string; links: SiteLink[] }[] = [
  {
    title: 'Prestations',
    links: [...CATEGORY_LINKS, { to: '/estheticiennes', label: 'Esthéticiennes' }],
  },
  {
    title: 'Clients',
    links: [
      { to: '/services', label: 'Tous les services' },
      { to: '/swipe', label: 'Découvrir' },
      { to: '/bookings', label: 'Suivre mes rendez-vous' },
    ],
  },
  {
    title: 'Professionnels',
    links: [ADD_ESTABLISHMENT_LINK, { to: '/pro/dashboard', label: 'Gérer mon établissement' }],
  },
  {
    title: 'Belle Heure',
    links: [
      { to: '/about', label: 'À propos' },
      { to: '/blog', label: 'Blog' },
      { to: '/careers', label: 'Carrières' },
      { to: '/press', label: 'Presse' },
      { to: '/legal#contact', label: 'Nous contacter' },
    ],
  },
];

export const CITY_LINKS: SiteLink[] = CITIES.map((city) => ({
  to: `/services?location=${city}`,
  label: city,
}));

export const LEGAL_LINKS: SiteLink[] = [
  { to: '/legal', label: 'Mentions légales' },
  { to: '/terms', label: 'Conditions d’utilisation' },
  { to: '/privacy', label: 'Politique de confidentialité' },
  { to: '/classement', label: 'Classement et avis' },
];
