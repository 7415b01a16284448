import { lazy, type ComponentType } from 'react';
import type { TabName } from './tabs';

/** A tab's component, exported under `name`, in a chunk of its own. */
function panel<Name extends string>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}

export const PANELS: Record<TabName, ComponentType> = {
  overview: panel('OverviewTab', () => import('../overview/overview-tab')),
  agenda: panel('AgendaTab', () => import('../agenda/agenda-tab')),
  bookings: panel('BookingsTab', () => import('../bookings/bookings-tab')),
  clients: panel('ClientsTab', () => import('../clients/clients-tab')),
  'waiting-list': panel('WaitingListTab', () => import('../waiting-list/waiting-list-tab')),
  services: panel('ServicesTab', () => import('../services/services-tab')),
  'loyalty-card': panel('LoyaltyTab', () => import('../loyalty/loyalty-tab')),
  imports: panel('ImportsTab', () => import('../imports/imports-tab')),
  establishment: panel('EstablishmentTab', () => import('../establishment/establishment-tab')),
  planning: panel('PlanningTab', () => import('../planning/planning-tab')),
  team: panel('TeamTab', () => import('../team/team-tab')),
  calendars: panel('CalendarsTab', () => import('../calendars/calendars-tab')),
  photos: panel('PhotosTab', () => import('../photos/photos-tab')),
  reviews: panel('ReviewsTab', () => import('../reviews/reviews-tab')),
  'mise-en-avant': panel('FeaturingTab', () => import('../featuring/featuring-tab')),
  parrainage: panel('ReferralsTab', () => import('../referrals/referrals-tab')),
  deposits: panel('DepositsTab', () => import('../deposits/deposits-tab')),
  invoices: panel('InvoicesTab', () => import('../invoices/invoices-tab')),
  subscription: panel('SubscriptionTab', () => import('../subscription/subscription-tab')),
};
