import type { Slot } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { VisuallyHidden } from '@belle-heure/ui';
import type { ReactElement } from 'react';

export type Priced = Pick<Slot, 'priceCents' | 'referencePriceCents'>;

export const REFERENCE_PRICE_NOTE =
  'Le prix barré est le tarif le plus bas des 30\u00a0derniers jours.';

/** Only the server's reference price is ever struck through. */
export function Price({ priceCents, referencePriceCents }: Priced): ReactElement {
  return (
    <>
      {formatEuros(priceCents)}{' '}
      {typeof referencePriceCents === 'number' && (
        <s>
          <VisuallyHidden>au lieu de </VisuallyHidden>
          {formatEuros(referencePriceCents)}
        </s>
      )}
    </>
  );
}
