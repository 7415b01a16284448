import { TabLinks } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { STAFF } from '../accounts/account-lists';
import styles from '../accounts/accounts.module.css';
import { ListView } from '../list/list-view';
import { PROFESSIONALS } from './professional-list';

export default function ProfessionalsPanel(): ReactElement {
  const { pathname, search } = useLocation();
  const staff = new URLSearchParams(search).get('tab') === 'staff';
  const tabs = [
    { to: pathname, label: 'Établissements', current: !staff },
    { to: `${pathname}?tab=staff`, label: 'Équipes', current: staff },
  ];
  return (
    <div className={styles.stack}>
      <TabLinks label="Professionnels" tabs={tabs} />
      {staff ? (
        <ListView key="staff" list={STAFF} />
      ) : (
        <ListView key="establishments" list={PROFESSIONALS} />
      )}
    </div>
  );
}
