import type { ReactElement } from 'react';
import { TabHeader } from '../dashboard/tab-header';
import styles from './imports.module.css';

export function ImportsTab(): ReactElement {
  return (
    <section>
      <TabHeader title="Importer et exporter" />
      <div className={styles.cards}>{/* Import, history, then export: cards with an h3. */}</div>
    </section>
  );
}
