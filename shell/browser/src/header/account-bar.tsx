import { ButtonLink, classNames, IconButton, VisuallyHidden } from '@belle-heure/ui';
import { LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import styles from './account-bar.module.css';
import { UnreadBadge } from './unread-badge';
import { useAccount } from './use-account';

export function AccountBar(): ReactElement {
  const { session, links, addEstablishment, signIn, signOut, signingOut } = useAccount();
  return (
    <nav
      aria-label="Compte"
      className={classNames(styles.bar, session.status === 'loading' && styles.unknown)}
    >
      {addEstablishment && (
        <ButtonLink to={addEstablishment.to} variant="secondary" size="sm" className={styles.pitch}>
          {addEstablishment.label}
        </ButtonLink>
      )}
      {signIn && (
        <ButtonLink to={signIn.to} size="sm">
          {signIn.label}
        </ButtonLink>
      )}
      {links.map(({ to, label, icon: Icon, showsUnread, current }) => (
        <NavLink key={to} to={to} aria-current={current} title={label} className={styles.icon}>
          <Icon size={20} aria-hidden />
          <VisuallyHidden>{label}</VisuallyHidden>
          {showsUnread && <UnreadBadge className={styles.badge} />}
        </NavLink>
      ))}
      {session.status === 'signed-in' && (
        <IconButton
          icon={LogOut}
          label="Se déconnecter"
          aria-disabled={signingOut}
          className={styles.signOut}
          onClick={signOut}
        />
      )}
    </nav>
  );
}
