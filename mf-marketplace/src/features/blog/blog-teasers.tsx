import { ButtonLink } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import { LoadBoundary } from '../loading/load-boundary';
import { Section } from '../pitch/section';
import { ArticleGrid, ArticleGridSkeleton } from './article-card';
import styles from './blog-teasers.module.css';
import { useArticles } from './queries';

const SHOWN = 3;

interface BlogTeasersProps {
  /** The slug of the article being read. */
  except?: string;
}

function Band({ except, children }: BlogTeasersProps & { children: ReactNode }): ReactElement {
  return (
    <Section eyebrow="Le blog" title={except ? 'À lire aussi' : 'Conseils et inspirations'}>
      {children}
      <ButtonLink to="/blog" variant="secondary" className={styles.more}>
        Tous les articles
      </ButtonLink>
    </Section>
  );
}

function LatestArticles({ except }: BlogTeasersProps): ReactNode {
  const latest = useArticles({ pageSize: except ? SHOWN + 1 : SHOWN })?.items ?? [];
  const articles = latest.filter(({ slug }) => slug !== except).slice(0, SHOWN);
  if (articles.length === 0) return null;
  return (
    <Band except={except}>
      <ArticleGrid articles={articles} heading="h3" />
    </Band>
  );
}

/** The latest articles as a band of a page, or nothing while the blog is empty. */
export function BlogTeasers({ except }: BlogTeasersProps): ReactElement {
  const skeleton = (
    <Band except={except}>
      <ArticleGridSkeleton />
    </Band>
  );
  return (
    <LoadBoundary skeleton={skeleton} errorTitle="Les articles n’ont pas pu être chargés.">
      <LatestArticles except={except} />
    </LoadBoundary>
  );
}
