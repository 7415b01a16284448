import { Button, ButtonLink, Dialog, IconButton } from '@belle-heure/ui';
import { ChevronRight, LogOut, Menu } from 'lucide-react';
import { useEffect, useState, type MouseEvent, type ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { useLiveLinks } from '../frame/frame-context';
import { useMenu } from '../frame/use-menu';
import { CATEGORY_LINKS } from './header-links';
import styles from './mobile-menu.module.css';
import { UnreadBadge } from './unread-badge';
import { useAccount } from './use-account';

function MenuContent(): ReactElement {
  const { session, links, addEstablishment, signIn, signOut } = useAccount();
  const pages = [...useLiveLinks()(CATEGORY_LINKS), ...useMenu('header')];
  return (
    <>
      <div className={styles.categories}>
        {pages.map(({ to, label }) => (
          <NavLink key={to} to={to}>
            {label}
            <ChevronRight size={18} aria-hidden />
          </NavLink>
        ))}
      </div>
      {session.status === 'signed-in' && (
        <div className={styles.account}>
          <p>{session.user.email}</p>
          {links.map(({ to, label, icon: Icon, showsUnread, current }) => (
            <NavLink key={to} to={to} aria-current={current}>
              <Icon size={20} aria-hidden />
              {label}
              {showsUnread && <UnreadBadge />}
            </NavLink>
          ))}
        </div>
      )}
      <div className={styles.actions}>
        {signIn && <ButtonLink to={signIn.to}>{signIn.label}</ButtonLink>}
        {addEstablishment && (
          <ButtonLink to={addEstablishment.to} variant="secondary">
            {addEstablishment.label}
          </ButtonLink>
        )}
        {session.status === 'signed-in' && (
          <Button variant="secondary" icon={LogOut} onClick={signOut}>
            Se déconnecter
          </Button>
        )}
      </div>
    </>
  );
}

export function MobileMenu(): ReactElement {
  const [open, setOpen] = useState(false);
  const hasMessages = useAccount().links.some(({ showsUnread }) => showsUnread);

  useEffect(() => {
    const close = (): void => setOpen(false);
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, []);

  function closeOnChoice({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('a, button')) setOpen(false);
  }

  return (
    <>
      <div className={styles.opener}>
        <IconButton
          icon={Menu}
          label="Ouvrir le menu"
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        />
        {hasMessages && <UnreadBadge className={styles.badge} />}
      </div>
      <Dialog open={open} title="Menu" className={styles.menu} onClose={() => setOpen(false)}>
        <nav aria-label="Menu" className={styles.content} onClick={closeOnChoice}>
          <MenuContent />
        </nav>
      </Dialog>
    </>
  );
}
