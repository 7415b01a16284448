import {
  ArrowDownUp,
  CalendarClock,
  CalendarDays,
  CalendarSync,
  ClipboardList,
  Contact,
  CreditCard,
  FileText,
  Gift,
  Handshake,
  Hourglass,
  Images,
  LayoutDashboard,
  Megaphone,
  Scissors,
  ShieldCheck,
  Star,
  Store,
  Users,
  type LucideIcon,
} from 'lucide-react';

export const TAB_GROUPS = ['Au quotidien', 'Organisation', 'Vitrine', 'Facturation'] as const;

export interface Tab {
  label: string;
  icon: LucideIcon;
  group: (typeof TAB_GROUPS)[number];
  /** Staff see it too. The services enforce this; the navigation only follows. */
  team?: true;
  /** It has a place of its own in a phone's bottom bar. */
  inBar?: true;
  /** It takes all the width there is. */
  wide?: true;
}

const daily = { group: 'Au quotidien', inBar: true } as const;

/** In the order of the navigation. A person's first tab is the one that they open on. */
const table = {
  overview: { label: 'Aperçu', icon: LayoutDashboard, ...daily },
  agenda: { label: 'Agenda', icon: CalendarDays, ...daily, team: true, wide: true },
  bookings: { label: 'Réservations', icon: ClipboardList, ...daily, team: true },
  clients: { label: 'Clients', icon: Contact, ...daily, team: true },
  'waiting-list': { label: 'Liste d’attente', icon: Hourglass, group: 'Au quotidien', team: true },
  services: { label: 'Services', icon: Scissors, group: 'Organisation' },
  planning: { label: 'Planning', icon: CalendarClock, group: 'Organisation' },
  team: { label: 'Équipe', icon: Users, group: 'Organisation' },
  calendars: { label: 'Calendriers', icon: CalendarSync, group: 'Organisation', team: true },
  'loyalty-card': { label: 'Fidélité', icon: Gift, group: 'Organisation' },
  imports: { label: 'Import et export', icon: ArrowDownUp, group: 'Organisation' },
  establishment: { label: 'Établissement', icon: Store, group: 'Vitrine' },
  photos: { label: 'Photos', icon: Images, group: 'Vitrine' },
  reviews: { label: 'Avis', icon: Star, group: 'Vitrine' },
  'mise-en-avant': { label: 'Mise en avant', icon: Megaphone, group: 'Vitrine' },
  parrainage: { label: 'Parrainage', icon: Handshake, group: 'Facturation' },
  deposits: { label: 'Arrhes', icon: ShieldCheck, group: 'Facturation' },
  invoices: { label: 'Factures', icon: FileText, group: 'Facturation' },
  subscription: { label: 'Abonnement', icon: CreditCard, group: 'Facturation' },
} satisfies Record<string, Tab>;

export type TabName = keyof typeof table;
export const TABS: Record<TabName, Tab> = table;
export const TAB_NAMES = Object.keys(TABS) as TabName[];
