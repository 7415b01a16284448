import { OVERRIDE_PATH } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import { useFrame } from '../frame/frame-context';
import styles from './header.module.css';

/** What makes this site other than the real one. */
export function Banners(): ReactElement {
  const { site, overridden } = useFrame();
  return (
    <>
      {site.demoData && (
        <aside aria-label="Démonstration" className={styles.banner}>
          <strong>Démonstration</strong>&nbsp;: toutes les données sont fictives.
        </aside>
      )}
      {site.overridePort && (
        <aside aria-label="Version locale" className={styles.banner}>
          <strong>Version locale</strong> :{' '}
          {overridden ? `${overridden} vient de` : 'rien ne répond sur'} votre machine, port{' '}
          {site.overridePort}. <a href={OVERRIDE_PATH}>Arrêter</a>
        </aside>
      )}
    </>
  );
}
