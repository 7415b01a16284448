import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './frame.module.css';
import { SECTION_GROUPS, SECTIONS, type Section } from './sections';

interface SectionLinksProps {
  current: Section;
  onChoose?: () => void;
}

export function SectionLinks({ current, onChoose }: SectionLinksProps): ReactElement {
  return (
    <nav aria-label="Administration" className={styles.links}>
      {SECTION_GROUPS.map((group) => (
        <div key={group}>
          <p className={styles.group}>{group}</p>
          {SECTIONS.filter((section) => section.group === group).map(
            ({ path, title, icon: Icon }) => (
              <Link
                key={path}
                to={`/admin/${path}`}
                aria-current={path === current.path ? 'page' : undefined}
                onClick={onChoose}
              >
                <Icon size={18} aria-hidden />
                {title}
              </Link>
            ),
          )}
        </div>
      ))}
    </nav>
  );
}
