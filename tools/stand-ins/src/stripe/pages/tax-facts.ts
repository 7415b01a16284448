import { formatEuros } from '@belle-heure/locale';
import type { Store } from '../account/store';
import type { Amounts } from '../billing/amounts';
import type { Fact } from './layout';

export function taxFacts(
  store: Store,
  { excludingTax, taxes }: Pick<Amounts, 'excludingTax' | 'taxes'>,
): Fact[] {
  return [
    ['Montant HT', formatEuros(excludingTax)],
    ...taxes.map(({ amount, tax_rate_details }): Fact => {
      const rate = store.get('tax_rate', tax_rate_details?.tax_rate ?? null);
      return [
        `${rate.display_name} (${rate.percentage.toLocaleString('fr-FR')}\u00a0%)`,
        formatEuros(amount),
      ];
    }),
  ];
}
