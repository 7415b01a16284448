import {
  CalendarDays,
  ChartColumn,
  Scissors,
  CreditCard,
  FileUser,
  Flag,
  HandCoins,
  Mail,
  Newspaper,
  Package,
  ReceiptText,
  ScrollText,
  ShieldCheck,
  Store,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { lazy, type ComponentType } from 'react';

export const SECTION_GROUPS = ['Activité', 'Finances', 'Contenu', 'Suivi'] as const;

export interface Section {
  /** Under /admin. */
  path: string;
  title: string;
  icon: LucideIcon;
  group: (typeof SECTION_GROUPS)[number];
  /** Loaded lazily. Its headings start at `h2`. */
  Panel: ComponentType;
}

/** In the order of the navigation. */
export const SECTIONS: Section[] = [
  {
    path: 'clients',
    title: 'Clients',
    icon: Users,
    group: 'Activité',
    Panel: lazy(() => import('../accounts/clients-panel')),
  },
  {
    path: 'professionals',
    title: 'Professionnels',
    icon: Store,
    group: 'Activité',
    Panel: lazy(() => import('../professionals/professionals-panel')),
  },
  {
    path: 'appointments',
    title: 'Rendez-vous',
    icon: CalendarDays,
    group: 'Activité',
    Panel: lazy(() => import('../appointments/appointments-panel')),
  },
  {
    path: 'services',
    title: 'Services',
    icon: Scissors,
    group: 'Activité',
    Panel: lazy(() => import('../services/services-panel')),
  },
  {
    path: 'payments',
    title: 'Paiements',
    icon: CreditCard,
    group: 'Finances',
    Panel: lazy(() => import('../payments/payments-panel')),
  },
  {
    path: 'deposits',
    title: 'Arrhes',
    icon: HandCoins,
    group: 'Finances',
    Panel: lazy(() => import('../deposits/deposits-panel')),
  },
  {
    path: 'invoices',
    title: 'Factures',
    icon: ReceiptText,
    group: 'Finances',
    Panel: lazy(() => import('../invoices/invoices-panel')),
  },
  {
    path: 'blog',
    title: 'Blog',
    icon: Newspaper,
    group: 'Contenu',
    Panel: lazy(() => import('../blog/blog-panel')),
  },
  {
    path: 'moderation',
    title: 'Modération',
    icon: Flag,
    group: 'Contenu',
    Panel: lazy(() => import('../moderation/moderation-panel')),
  },
  {
    path: 'applications',
    title: 'Candidatures',
    icon: FileUser,
    group: 'Contenu',
    Panel: lazy(() => import('../applications/applications-panel')),
  },
  {
    path: 'newsletter',
    title: 'Newsletter',
    icon: Mail,
    group: 'Contenu',
    Panel: lazy(() => import('../newsletter/newsletter-panel')),
  },
  {
    path: 'statistics',
    title: 'Statistiques',
    icon: ChartColumn,
    group: 'Suivi',
    Panel: lazy(() => import('../statistics/statistics-panel')),
  },
  {
    path: 'admins',
    title: 'Administrateurs',
    icon: ShieldCheck,
    group: 'Suivi',
    Panel: lazy(() => import('../accounts/admins-panel')),
  },
  {
    path: 'releases',
    title: 'Versions',
    icon: Package,
    group: 'Suivi',
    Panel: lazy(() => import('../releases/releases-panel')),
  },
  {
    path: 'audit',
    title: 'Journal',
    icon: ScrollText,
    group: 'Suivi',
    Panel: lazy(() => import('../audit/audit-panel')),
  },
];
