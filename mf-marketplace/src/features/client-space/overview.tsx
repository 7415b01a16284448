import { usePageMeta } from '@belle-heure/remote-kit';
import { ButtonLink, Container, PageHeader } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { VerificationNotice } from '../auth/verification-notice';
import { LoyaltyPreview } from '../loyalty/loyalty-preview';
import { ProfileBoundary } from '../profile/profile-boundary';
import { ProfileCard } from '../profile/profile-card';
import { MyRequests } from '../waiting-list/my-requests';
import styles from './client-space.module.css';
import { DASHBOARD_TILES, Tiles } from './tiles';

export function Overview(): ReactElement {
  usePageMeta({ title: 'Mon espace', noIndex: true });
  const open = (
    <ButtonLink to="/profile" variant="secondary">
      Voir mon profil
    </ButtonLink>
  );
  return (
    <Container width="medium" className={styles.page}>
      <PageHeader title="Mon espace" />
      <div className={styles.sections}>
        <ProfileBoundary skeleton={styles.profileSkeleton}>
          {(profile) => <ProfileCard profile={profile} action={open} />}
        </ProfileBoundary>
        <Tiles label="Raccourcis" tiles={DASHBOARD_TILES} />
        <MyRequests />
        <LoyaltyPreview />
      </div>
      <VerificationNotice />
    </Container>
  );
}
