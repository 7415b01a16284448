import {
  BadgeEuro,
  BellRing,
  CalendarCheck,
  Contact,
  Hourglass,
  ListChecks,
  Link2,
  MessageCircle,
  Percent,
  Search,
  ShieldCheck,
  Star,
} from 'lucide-react';
import type { Point } from '../pitch/points';

export const BENEFITS: Point[] = [
  {
    icon: Search,
    title: 'Soyez visible',
    text: 'Vos prestations apparaissent dans les recherches de votre ville, et votre page a une adresse à partager sur Instagram.',
  },
  {
    icon: CalendarCheck,
    title: 'Un agenda en ligne',
    text: 'Seuls vos créneaux libres sont proposés, et deux clients ne peuvent pas prendre le même.',
  },
  {
    icon: ListChecks,
    title: 'Vous gardez la main',
    text: 'Chaque demande arrive par email et dans votre espace, avec le nom et le téléphone du client. Vous confirmez, et notez les absences.',
  },
  {
    icon: BellRing,
    title: 'Des rappels automatiques',
    text: 'Vos clients reçoivent un email de confirmation, à ajouter à leur agenda, puis un rappel 24\u00a0heures avant.',
  },
  {
    icon: Link2,
    title: 'Des créneaux libérés à temps',
    text: 'Un lien reçu par email permet à vos clients de déplacer ou d’annuler leur demande sans vous appeler.',
  },
  {
    icon: MessageCircle,
    title: 'Une messagerie',
    text: 'Répondez aux questions entre deux rendez-vous, et écrivez aux clients qui ont réservé.',
  },
  {
    icon: Percent,
    title: 'Une tarification dynamique',
    text: 'Activez une remise automatique sur les créneaux encore libres\u00a0: 15\u00a0% dans les dernières 24\u00a0heures, ou vos propres réglages.',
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

/** Part of the offer, but not of the product: the page must say so. */
export const ANNOUNCED: Point[] = [
  {
    icon: Hourglass,
    title: 'Remises en heures creuses',
    text: 'Jusqu’à 15\u00a0% de remise sur les plages calmes de la semaine, que vous choisirez.',
  },
  {
    icon: Contact,
    title: 'Gestion de la clientèle',
    text: 'Une fiche par client, avec ses visites et sa carte de fidélité.',
  },
  {
    icon: ShieldCheck,
    title: 'Protection contre les absences',
    text: 'Si vous le souhaitez, des arrhes demandées à la réservation.',
  },
];
