import { usePageMeta } from '@belle-heure/remote-kit';
import { Container, PageHeader } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import spaceStyles from '../client-space/client-space.module.css';
import { AvatarCard } from './avatar-card';
import { ProfileBoundary } from './profile-boundary';
import { ProfileForm } from './profile-form';
import styles from './profile.module.css';

export default function EditProfilePage(): ReactElement {
  usePageMeta({ title: 'Modifier mon profil', noIndex: true });
  return (
    <Container width="medium" className={spaceStyles.page}>
      <PageHeader title="Modifier mon profil" />
      <ProfileBoundary skeleton={styles.formSkeleton}>
        {(profile) => (
          <div className={spaceStyles.sections}>
            <AvatarCard profile={profile} />
            <ProfileForm profile={profile} />
          </div>
        )}
      </ProfileBoundary>
    </Container>
  );
}
