import { usePageMeta, useSignOut } from '@belle-heure/remote-kit';
import { Button, Dialog, IconButton } from '@belle-heure/ui';
import { LogOut, PanelLeft } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import styles from './frame.module.css';
import { SectionLinks } from './section-links';
import type { Section } from './sections';
import { Spinner } from './spinner';

export function AdminFrame({ section }: { section: Section }): ReactElement {
  const { title, path, Panel } = section;
  const [menuOpen, setMenuOpen] = useState(false);
  const { signOut, signingOut } = useSignOut();
  const closeMenu = (): void => setMenuOpen(false);
  usePageMeta({ title: `${title} · Administration`, noIndex: true });

  return (
    <div className={styles.frame}>
      <div className={styles.side}>
        <SectionLinks current={section} />
      </div>
      <div className={styles.panel}>
        <div className={styles.header}>
          <IconButton
            icon={PanelLeft}
            label="Sections de l’administration"
            className={styles.opener}
            onClick={() => setMenuOpen(true)}
          />
          <h1 tabIndex={-1}>{title}</h1>
          <Button
            variant="ghost"
            size="sm"
            icon={LogOut}
            className={styles.signOut}
            loading={signingOut}
            onClick={signOut}
          >
            Déconnexion
          </Button>
        </div>
        <Suspense key={path} fallback={<Spinner />}>
          <Panel />
        </Suspense>
      </div>
      <Dialog
        open={menuOpen}
        title="Administration"
        className={styles.slideOver}
        onClose={closeMenu}
      >
        <SectionLinks current={section} onChoose={closeMenu} />
      </Dialog>
    </div>
  );
}
