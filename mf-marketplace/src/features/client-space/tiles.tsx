import {
  Bell,
  CalendarDays,
  FileText,
  Gift,
  Heart,
  MessageCircle,
  Search,
  ShieldCheck,
  ShoppingBag,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { FAVOURITES_ADDRESS, LOYALTY_CARDS_ADDRESS } from './addresses';
import styles from './client-space.module.css';

interface Tile {
  to: string;
  label: string;
  icon: LucideIcon;
}

export const SHORTCUTS: Tile[] = [
  { to: '/services', label: 'Trouver un Service', icon: Search },
  { to: '/purchases', label: 'Mes Achats', icon: ShoppingBag },
  { to: '/bookings', label: 'Mes Réservations', icon: CalendarDays },
  { to: '/messages', label: 'Messagerie', icon: MessageCircle },
  { to: '/invoices', label: 'Mes Factures', icon: FileText },
];

export const DASHBOARD_TILES: Tile[] = [
  ...SHORTCUTS,
  { to: FAVOURITES_ADDRESS, label: 'Mes Favoris', icon: Heart },
  { to: LOYALTY_CARDS_ADDRESS, label: 'Mes Cartes de Fidélité', icon: Gift },
  { to: '/securite', label: 'Connexion et sécurité', icon: ShieldCheck },
  { to: '/notifications', label: 'Notifications', icon: Bell },
];

export function Tiles({ label, tiles }: { label: string; tiles: Tile[] }): ReactElement {
  return (
    <nav aria-label={label}>
      <ul className={styles.tiles}>
        {tiles.map(({ to, label: name, icon: Icon }) => (
          <li key={to}>
            <Link to={to}>
              <Icon size={24} strokeWidth={1.5} aria-hidden />
              {name}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
