import {
  BadgeEuro,
  BellRing,
  CalendarCheck,
  Car,
  Contact,
  FileUp,
  Gift,
  Hourglass,
  ListChecks,
  MessageCircle,
  Percent,
  Search,
  ShieldCheck,
  Star,
  Users,
} from 'lucide-react';
import type { Point } from '../pitch/points';

export const BENEFITS: Point[] = [
  {
    icon: Search,
    title: 'Soyez visible',
    text: 'Vos prestations apparaissent dans les recherches de votre ville, et votre page se partage sur Instagram. En option, une mise en avant vous place en tête.',
  },
  {
    icon: CalendarCheck,
    title: 'Un agenda en ligne',
    text: 'Par jour ou par semaine, avec vos rendez-vous pris au téléphone. Seuls vos créneaux libres sont proposés, temps de pose compris.',
  },
  {
    icon: Users,
    title: 'Toute votre équipe',
    text: 'Chacun a ses horaires, ses congés, ses prestations et son accès à l’agenda. Vos clients choisissent avec qui réserver.',
  },
  {
    icon: Car,
    title: 'Pensé pour le domicile',
    text: 'Fixez votre zone, votre temps de trajet et vos frais de déplacement. Si vous n’exercez qu’à domicile, votre rue reste privée.',
  },
  {
    icon: Contact,
    title: 'Gestion de la clientèle',
    text: 'Une fiche par client, avec ses visites, ses absences et vos notes, que seul votre établissement voit.',
  },
  {
    icon: Gift,
    title: 'Une carte de fidélité',
    text: 'Vos clients cumulent à chaque visite, même sans compte, pour la récompense de votre choix.',
  },
  {
    icon: ListChecks,
    title: 'Vous gardez la main',
    text: 'Chaque demande arrive par email et dans votre espace, avec le nom et le téléphone du client. Vous confirmez, et notez les absences.',
  },
  {
    icon: BellRing,
    title: 'Des rappels automatiques',
    text: 'Vos clients reçoivent un email de confirmation, à ajouter à leur agenda, puis un rappel 24\u00a0heures avant. Un lien leur permet de déplacer ou d’annuler, selon vos règles.',
  },
  {
    icon: MessageCircle,
    title: 'Une messagerie',
    text: 'Répondez aux questions entre deux rendez-vous, et écrivez aux clients qui ont réservé.',
  },
  {
    icon: Percent,
    title: 'Une tarification dynamique',
    text: 'Une remise automatique pendant vos heures creuses, et sur les créneaux encore libres\u00a0: 15\u00a0% dans les dernières 24\u00a0heures, ou vos propres réglages.',
  },
  {
    icon: ShieldCheck,
    title: 'Protection contre les absences',
    text: 'Demandez des arrhes à la réservation\u00a0: à tous, aux nouveaux clients, ou après une absence. Elles sont versées sur votre compte.',
  },
  {
    icon: Hourglass,
    title: 'Une liste d’attente',
    text: 'Un créneau qui se libère est aussitôt proposé aux clients de votre liste d’attente.',
  },
  {
    icon: FileUp,
    title: 'Vos données vous suivent',
    text: 'Importez vos clients, vos prestations et vos rendez-vous depuis un fichier, et exportez-les quand vous voulez.',
  },
  {
    icon: Star,
    title: 'Des avis de vrais clients',
    text: 'Seul un client venu à son rendez-vous peut vous noter, et vous pouvez lui répondre.',
  },
  {
    icon: BadgeEuro,
    title: 'Aucune commission',
    text: 'Vos clients vous règlent directement, au prix que vous avez fixé.',
  },
];
