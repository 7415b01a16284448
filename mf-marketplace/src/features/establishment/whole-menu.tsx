import type { PublicService } from '@belle-heure/contracts';
import { EmptyState } from '@belle-heure/ui';
import { CalendarX } from 'lucide-react';
import type { ReactElement } from 'react';
import { groupMenu } from './menu-groups';
import { MenuList } from './menu-list';
import styles from './menu.module.css';

export function WholeMenu({ services }: { services: PublicService[] }): ReactElement {
  const groups = groupMenu(services);
  if (groups.length === 0) {
    return (
      <EmptyState icon={CalendarX} title="Aucune prestation en ligne" headingLevel={3}>
        Pour prendre rendez-vous, appelez l’établissement.
      </EmptyState>
    );
  }
  return (
    <div className={styles.menu}>
      {groups.map((group) => (
        <div key={group.title}>
          {groups.length > 1 && <h3>{group.title}</h3>}
          <MenuList services={group.services} />
        </div>
      ))}
    </div>
  );
}
