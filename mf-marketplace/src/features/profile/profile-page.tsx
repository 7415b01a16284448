import {
  CIVILITY_LABELS,
  SOCIAL_NETWORK_LABELS,
  SOCIAL_NETWORKS,
  type Profile,
} from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import { usePageMeta } from '@belle-heure/remote-kit';
import { ButtonLink, Card, Container, EmptyState, PageHeader } from '@belle-heure/ui';
import { ExternalLink, Pencil, UserRound } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import spaceStyles from '../client-space/client-space.module.css';
import { BackToDashboard } from '../client-space/back-to-dashboard';
import { SHORTCUTS, Tiles } from '../client-space/tiles';
import { ProfileBoundary } from './profile-boundary';
import { ProfileCard } from './profile-card';
import { fullNameOf, isBlank } from './profile-wording';
import styles from './profile.module.css';

/** The address may carry a `role`. It is not read: only the account says what someone is. */
export default function ProfilePage(): ReactElement {
  usePageMeta({ title: 'Mon Profil', noIndex: true });
  return (
    <Container width="medium" className={spaceStyles.page}>
      <PageHeader title="Mon Profil" actions={<BackToDashboard />} />
      <div className={spaceStyles.sections}>
        <ProfileBoundary skeleton={styles.detailsSkeleton}>
          {(profile) => (isBlank(profile) ? <NoProfile /> : <Details profile={profile} />)}
        </ProfileBoundary>
        <Tiles label="Raccourcis" tiles={SHORTCUTS} />
      </div>
    </Container>
  );
}

function NoProfile(): ReactElement {
  const create = <ButtonLink to="/edit-profile">Créer mon profil</ButtonLink>;
  return (
    <Card>
      <EmptyState icon={UserRound} title="Profil non trouvé" action={create}>
        Indiquez votre nom et votre téléphone une fois pour toutes&nbsp;: vos réservations iront
        plus vite.
      </EmptyState>
    </Card>
  );
}

function Details({ profile }: { profile: Profile }): ReactElement {
  const { civility, username, address, phone, email, socialLinks } = profile;
  const networks = SOCIAL_NETWORKS.filter((network) => socialLinks[network]);
  const links = networks.map((network) => (
    <a key={network} href={socialLinks[network]} target="_blank" rel="noreferrer nofollow ugc">
      {SOCIAL_NETWORK_LABELS[network]}
      <ExternalLink size={14} aria-hidden />
    </a>
  ));
  const rows: [string, ReactNode][] = [
    ['Civilité', civility && CIVILITY_LABELS[civility]],
    ['Nom complet', fullNameOf(profile)],
    ["Nom d'utilisateur", username],
    ['Email', email],
    ['Adresse', address],
    ['Téléphone', phone && formatPhone(phone)],
    ['Réseaux sociaux', links.length > 0 && <span className={styles.links}>{links}</span>],
  ];
  const edit = (
    <ButtonLink to="/edit-profile" variant="secondary" icon={Pencil}>
      Modifier mon profil
    </ButtonLink>
  );
  return (
    <ProfileCard profile={profile} action={edit}>
      <dl className={styles.details}>
        {rows.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value || <span className={styles.muted}>À renseigner</span>}</dd>
          </div>
        ))}
      </dl>
    </ProfileCard>
  );
}
