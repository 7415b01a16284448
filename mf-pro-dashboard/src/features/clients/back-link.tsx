import { ChevronLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { tabAddress } from '../dashboard/tab-address';
import styles from './clients.module.css';

export function BackLink(): ReactElement {
  return (
    <Link to={tabAddress('clients')} className={styles.back}>
      <ChevronLeft size={18} aria-hidden />
      Tous les clients
    </Link>
  );
}
