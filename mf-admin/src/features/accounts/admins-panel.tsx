import type { ReactElement } from 'react';
import { ListView } from '../list/list-view';
import { ADMINS } from './account-lists';
import styles from './accounts.module.css';

export default function AdminsPanel(): ReactElement {
  return (
    <div className={styles.stack}>
      <ListView list={ADMINS} />
      <p className={styles.note}>
        Un administrateur se crée sur le serveur, avec la commande{' '}
        <code>belleheure admin create</code>. Le dernier ne peut être ni suspendu ni supprimé.
      </p>
    </div>
  );
}
