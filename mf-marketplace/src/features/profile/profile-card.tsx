import type { Profile } from '@belle-heure/contracts';
import { Avatar, Badge, Card } from '@belle-heure/ui';
import { CircleCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './profile.module.css';
import { displayNameOf, memberSince } from './profile-wording';

interface ProfileCardProps {
  profile: Profile;
  action: ReactNode;
  children?: ReactNode;
}

export function ProfileCard({ profile, action, children }: ProfileCardProps): ReactElement {
  const name = displayNameOf(profile);
  return (
    <Card as="section" aria-label="Profil" className={styles.card}>
      <Avatar name={name} avatarId={profile.avatarId} className={styles.avatar} />
      <div className={styles.who}>
        <h2>{name}</h2>
        <p className={styles.muted}>{memberSince(profile)}</p>
        {profile.complete ? (
          <Badge tone="success" className={styles.completeness}>
            <CircleCheck size={14} aria-hidden />
            Profil complet
          </Badge>
        ) : (
          <Badge tone="warning">Profil à compléter</Badge>
        )}
      </div>
      <div className={styles.actions}>{action}</div>
      {children}
    </Card>
  );
}
