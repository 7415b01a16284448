import { useEffect, useRef, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FavouritesPage } from '../favourites/favourites-page';
import { LoyaltyCardsPage } from '../loyalty/loyalty-cards-page';
import { Overview } from './overview';

const VIEWS = { showFavorites: FavouritesPage, showLoyaltyCards: LoyaltyCardsPage };
const FLAGS = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

export default function DashboardPage(): ReactElement {
  const [query] = useSearchParams();
  const flag = FLAGS.find((name) => query.get(name) === 'true');
  const View = flag ? VIEWS[flag] : Overview;

  // Each view is a page to its reader, but the shell moves nothing for a change of query string.
  const root = useRef<HTMLDivElement>(null);
  const shown = useRef(flag);
  useEffect(() => {
    if (shown.current === flag) return;
    shown.current = flag;
    root.current?.querySelector('h1')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [flag]);

  return (
    <div ref={root}>
      <View />
    </div>
  );
}
