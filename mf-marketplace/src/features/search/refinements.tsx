import {
  CATEGORIES,
  DEFAULT_RADIUS_KM,
  SEARCH_SORTS,
  subTypeLabel,
  type SearchSort,
} from '@belle-heure/contracts';
import { ChipLink } from '@belle-heure/ui';
import { ArrowDownUp, Check, Radar, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { refinedAddress, type Filters } from './filters';
import { PillSelect } from './pill-select';
import type { Found } from './queries';
import styles from './refinements.module.css';
import { whenChip } from './when-label';

const SORT_LABELS: Record<SearchSort, string> = {
  relevance: 'Pertinence',
  newest: 'Nouveautés',
  distance: 'Plus proches',
  price: 'Prix croissant',
  price_desc: 'Prix décroissant',
  rating: 'Mieux notés',
};
const RADII_KM = ['2', '5', '10', '20', '50', '100'];

interface RefinementsProps {
  path: string;
  filters: Filters;
  categorySlug?: string;
  found?: Found;
}

/** The filters that apply at a touch: order, distance and sub-types. */
export function Refinements({
  path,
  filters,
  categorySlug,
  found,
}: RefinementsProps): ReactElement {
  const navigate = useNavigate();
  const to = (changes: Filters): string => refinedAddress(path, filters, changes);

  const hasPlace = Boolean(filters.near ?? filters.location);
  const sort = found?.sort ?? filters.sort ?? (filters.search ? 'relevance' : 'newest');
  const moot = { relevance: !filters.search, distance: !hasPlace } as Record<string, boolean>;
  const sorts = SEARCH_SORTS.filter((one) => one === sort || !moot[one]);

  const aroundPoint = found?.place ? found.place.kind !== 'commune' : Boolean(filters.near);
  const radius = filters.radius ?? (aroundPoint ? String(DEFAULT_RADIUS_KM) : '');
  const radii = [...new Set([...(aroundPoint ? [] : ['']), ...RADII_KM, radius])];

  const subTypes = Object.values(CATEGORIES).find(({ slug }) => slug === categorySlug)?.subTypes;
  const chosen = filters.subTypes?.split(',') ?? [];
  const toggled = (subType: string): string[] =>
    chosen.includes(subType) ? chosen.filter((one) => one !== subType) : [...chosen, subType];

  const removal = (label: string, changes: Filters): ReactElement => (
    <ChipLink to={to(changes)} rel="nofollow" aria-label={`Retirer le filtre ${label}`}>
      {label}
      <X size={16} aria-hidden />
    </ChipLink>
  );
  const withoutPosition = { near: '', radius: '', sort: sort === 'distance' ? '' : filters.sort };

  return (
    <div role="group" aria-label="Affiner la recherche" className={styles.row}>
      {filters.provider &&
        removal(found?.items[0]?.provider.name ?? 'Établissement', { provider: '' })}
      {found?.when && removal(whenChip(found.when), { date: '', dayPart: '' })}
      {filters.view !== 'map' && (
        <PillSelect
          label="Trier par"
          icon={ArrowDownUp}
          value={sort}
          options={sorts.map((one) => [one, SORT_LABELS[one]])}
          onChange={(value) => void navigate(to({ sort: value }))}
        />
      )}
      {hasPlace && (
        <PillSelect
          label="Distance"
          icon={Radar}
          value={radius}
          options={radii.map((km) => [km, km ? `À ${km} km` : 'Dans la ville'])}
          onChange={(value) => void navigate(to({ radius: value }))}
        />
      )}
      {filters.near && removal('Ma position', withoutPosition)}
      {subTypes?.map((subType) => (
        <ChipLink
          key={subType}
          to={to({ subTypes: toggled(subType).join(',') })}
          rel="nofollow"
          aria-current={chosen.includes(subType) || undefined}
        >
          {chosen.includes(subType) && <Check size={16} aria-hidden />}
          {subTypeLabel(subType)}
        </ChipLink>
      ))}
    </div>
  );
}
