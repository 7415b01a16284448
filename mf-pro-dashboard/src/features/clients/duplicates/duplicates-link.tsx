import { plural } from '@belle-heure/locale';
import { ButtonLink } from '@belle-heure/ui';
import { Merge } from 'lucide-react';
import type { ReactNode } from 'react';
import { tabAddress } from '../../dashboard/tab-address';
import { useDuplicates } from '../queries';

export function DuplicatesLink(): ReactNode {
  const { data, isError } = useDuplicates({ page: 1 });
  if (!data?.total && !isError) return null;
  return (
    <ButtonLink variant="secondary" icon={Merge} to={tabAddress('clients', { view: 'duplicates' })}>
      {data ? plural(data.total, 'doublon possible', 'doublons possibles') : 'Doublons possibles'}
    </ButtonLink>
  );
}
