import { PAGE_IDS } from '@belle-heure/contracts';
import { Container, Logo } from '@belle-heure/ui';
import type { MouseEvent, ReactElement } from 'react';
import { Link, NavLink } from 'react-router-dom';
import { useLiveLinks } from '../frame/frame-context';
import { useMenu } from '../frame/use-menu';
import { pageElement } from '../page-element';
import { AccountBar } from './account-bar';
import { Banners } from './banners';
import { CATEGORY_LINKS } from './header-links';
import styles from './header.module.css';
import { MobileMenu } from './mobile-menu';

/** Following the link itself would add an entry to the history. */
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  pageElement(PAGE_IDS.main).focus();
}

export function Header(): ReactElement {
  const links = [...useLiveLinks()(CATEGORY_LINKS), ...useMenu('header')];
  return (
    <>
      <a href={`#${PAGE_IDS.main}`} className={styles.skipLink} onClick={skipToContent}>
        Aller au contenu
      </a>
      <Banners />
      <header className={styles.header}>
        <Container className={styles.bar}>
          <Link to="/" aria-label="Belle Heure, accueil" className={styles.home}>
            <Logo />
          </Link>
          <nav aria-label="Catégories" className={styles.categories}>
            {links.map(({ to, label }) => (
              <NavLink key={to} to={to}>
                {label}
              </NavLink>
            ))}
          </nav>
          <AccountBar />
          <MobileMenu />
        </Container>
      </header>
    </>
  );
}
