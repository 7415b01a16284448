import type { InvoiceStatus } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '../layout/card';
import { InvoiceBadge } from './invoice-badge';
import styles from './invoice-card.module.css';

export interface InvoiceCardProps {
  title: string;
  headingLevel: 2 | 3;
  invoice: { amountCents: number; status: InvoiceStatus };
  actions: ReactNode;
  /** Paragraphs under the title. */
  children: ReactNode;
}

/** An item of a list of invoices. */
export function InvoiceCard(props: InvoiceCardProps): ReactElement {
  const { title, headingLevel, invoice, actions, children } = props;
  const Heading = `h${headingLevel}` as const;
  return (
    <Card as="li" className={styles.invoice}>
      <div className={styles.about}>
        <Heading className={styles.title}>{title}</Heading>
        {children}
      </div>
      <p className={styles.amount}>
        <strong>{formatEuros(invoice.amountCents)}</strong> <InvoiceBadge status={invoice.status} />
      </p>
      <div className={styles.actions}>{actions}</div>
    </Card>
  );
}
