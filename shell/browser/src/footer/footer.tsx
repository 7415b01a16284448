import { Container, Logo } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useLiveLinks } from '../frame/frame-context';
import { useMenu } from '../frame/use-menu';
import type { SiteLink } from '../header/header-links';
import { CITY_LINKS, FOOTER_COLUMNS, LEGAL_LINKS } from './footer-links';
import styles from './footer.module.css';
import { SocialLinks } from './social-links';

interface LinkGroupProps {
  title?: string;
  links: SiteLink[];
  className: string | undefined;
}

function LinkGroup({ title, links, className }: LinkGroupProps): ReactNode {
  const shown = useLiveLinks()(links);
  if (shown.length === 0) return null;
  return (
    <div className={className}>
      {title && <h2 className={styles.title}>{title}</h2>}
      <ul>
        {shown.map(({ to, label }) => (
          <li key={to}>
            <Link to={to}>{label}</Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Footer(): ReactElement {
  const added = useMenu('footer');
  return (
    <footer className={styles.footer}>
      <Container>
        <div className={styles.top}>
          <div className={styles.brand}>
            <Logo tone="light" />
            <p>
              Coiffeurs, barbiers, instituts et soins à domicile&nbsp;: réservez en ligne, à l’heure
              qui vous va.
            </p>
            <SocialLinks />
          </div>
          <nav aria-label="Plan du site" className={styles.columns}>
            {FOOTER_COLUMNS.map((column) => (
              <LinkGroup key={column.title} {...column} className={styles.column} />
            ))}
          </nav>
        </div>
        <LinkGroup title="À découvrir" links={added} className={styles.cities} />
        <LinkGroup title="Dans votre ville" links={CITY_LINKS} className={styles.cities} />
        <div className={styles.bottom}>
          <p>© Belle Heure. Prix TTC, à régler sur place, hors arrhes.</p>
          <LinkGroup links={LEGAL_LINKS} className={styles.legal} />
        </div>
      </Container>
    </footer>
  );
}
