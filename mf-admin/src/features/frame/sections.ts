import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';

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
  // Activité: clients, professionals, appointments, services
  // Finances: payments, invoices
  // Contenu: blog, moderation, applications, newsletter
  // Suivi: statistics, admins, audit
];
