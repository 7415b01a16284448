import { PageShown, usePageMeta } from '@belle-heure/remote-kit';
import { Button, ButtonLink, Container, PageHeader, Skeleton } from '@belle-heure/ui';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { DetailsNotice } from './details-notice';
import styles from './env-check.module.css';
import { OverallStatus } from './overall-status';
import { PartList } from './part-list';
import { useCheck } from './use-check';

export function EnvCheckPage(): ReactElement {
  usePageMeta({ title: 'Environment check', noIndex: true });
  const { result, checking, refresh } = useCheck();
  return (
    <Container width="medium" lang="en" className={styles.page}>
      <PageHeader
        title="Environment check"
        description="The health, version and settings of each part of the site."
      />
      <div className={styles.actions}>
        <Button icon={RefreshCw} loading={checking} onClick={refresh}>
          Refresh
        </Button>
        <ButtonLink to="/" variant="secondary">
          Back to Home
        </ButtonLink>
      </div>
      {result ? <OverallStatus result={result} /> : <Skeleton className={styles.waiting} />}
      {result && result.parts.length > 0 && (
        <>
          <PartList parts={result.parts} />
          {!result.missingVars && <DetailsNotice />}
        </>
      )}
      <PageShown />
    </Container>
  );
}
