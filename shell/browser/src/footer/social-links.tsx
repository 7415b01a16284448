import { siteContent, type SocialNetwork } from '@belle-heure/site-content';
import type { ReactNode } from 'react';
import styles from './footer.module.css';

const FRAME = 'M8 3h8a5 5 0 0 1 5 5v8a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5z';

/** Drawn here, since lucide has no brand icons. */
const NETWORKS: { key: SocialNetwork; name: string; mark: string }[] = [
  {
    key: 'instagram',
    name: 'Instagram',
    mark: 'M8.5 12a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M17 7v.1',
  },
  { key: 'facebook', name: 'Facebook', mark: 'M12.5 21V10.5a3 3 0 0 1 3-3h.5M9.5 13h6' },
  {
    key: 'linkedin',
    name: 'LinkedIn',
    mark: 'M8 11v6M8 7.5v.1M12 17v-6m0 2.5a2.25 2.25 0 0 1 4.5 0V17',
  },
];

export function SocialLinks(): ReactNode {
  const links = NETWORKS.flatMap((network) => {
    const href = siteContent.socialLinks[network.key];
    return href ? { ...network, href } : [];
  });
  if (links.length === 0) return null;
  return (
    <ul className={styles.social}>
      {links.map(({ name, mark, href }) => (
        <li key={name}>
          <a href={href} rel="me noreferrer" aria-label={`Belle Heure sur ${name}`}>
            <svg viewBox="0 0 24 24" width="24" height="24" aria-hidden>
              <path d={FRAME + mark} />
            </svg>
          </a>
        </li>
      ))}
    </ul>
  );
}
