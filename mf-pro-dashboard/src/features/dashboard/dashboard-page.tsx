import { usePageMeta } from '@belle-heure/remote-kit';
import { Alert, Container, PageHeader, TabLinks } from '@belle-heure/ui';
import type { ComponentType, ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { BookingsTab } from '../bookings/bookings-tab';
import { usePendingCount } from '../bookings/queries';
import { useBookingNews } from '../bookings/use-booking-news';
import { ReviewsTab } from '../reviews/reviews-tab';
import { PhotosTab } from '../photos/photos-tab';
import { ServicesTab } from '../services/services-tab';
import styles from './dashboard.module.css';
import { useOwnEstablishment } from './queries';
import { tabAddress, type TabName } from './tab-address';

const TABS: Record<TabName, { label: string; Panel: ComponentType }> = {
  services: { label: 'Services', Panel: ServicesTab },
  bookings: { label: 'Réservations', Panel: BookingsTab },
  photos: { label: 'Photos', Panel: PhotosTab },
  reviews: { label: 'Avis', Panel: ReviewsTab },
};
const TAB_NAMES = Object.keys(TABS) as TabName[];

export default function DashboardPage(): ReactElement {
  const [params] = useSearchParams();
  const current = TAB_NAMES.find((name) => name === params.get('tab')) ?? 'services';
  const { label, Panel } = TABS[current];
  const establishment = useOwnEstablishment().data;
  const pending = usePendingCount();
  useBookingNews();
  usePageMeta({ title: `${label} · Espace professionnel`, noIndex: true });

  const tabs = TAB_NAMES.map((name) => ({
    to: tabAddress(name),
    label: `${TABS[name].label}${name === 'bookings' && pending > 0 ? ` (${pending} en attente)` : ''}`,
    current: name === current,
  }));
  return (
    <Container className={styles.page}>
      <PageHeader eyebrow={establishment?.name ?? 'Espace professionnel'} title="Tableau de bord" />
      {establishment?.listed === false && (
        <Alert tone="warning" className={styles.unlisted}>
          Votre établissement n’est pas en ligne : les clients ne peuvent ni le trouver ni y
          réserver.
        </Alert>
      )}
      <TabLinks label="Tableau de bord" tabs={tabs} />
      <Panel />
    </Container>
  );
}
