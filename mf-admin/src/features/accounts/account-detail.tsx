import type { AdminAccount } from '@belle-heure/contracts';
import { useSession } from '@belle-heure/remote-kit';
import { Dialog } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { DetailProps } from '../list/list-shape';
import { AccountActions } from './account-actions';
import { AccountFacts, nameOf } from './account-facts';
import styles from './accounts.module.css';
import { SuspensionNotice } from './suspension-notice';

export function AccountDetail({ item, onClose }: DetailProps<AdminAccount>): ReactElement {
  const session = useSession();
  const isOwn = session.status === 'signed-in' && session.user.id === item.id;
  const { establishment } = item;
  return (
    <Dialog
      title={nameOf(item)}
      onClose={onClose}
      footer={!isOwn && <AccountActions account={item} onDeleted={onClose} />}
    >
      <div className={styles.stack}>
        <SuspensionNotice account={item} />
        {establishment && (
          <p>
            Membre de l’équipe de{' '}
            <Link to={`/admin/professionals?search=${establishment.id}&id=${establishment.id}`}>
              {establishment.name}
            </Link>
          </p>
        )}
        <AccountFacts account={item} />
        {isOwn && (
          <p className={styles.note}>
            C’est votre compte&nbsp;: vous ne pouvez ni le suspendre ni le supprimer ici.
          </p>
        )}
      </div>
    </Dialog>
  );
}
