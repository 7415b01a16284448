import type { ArticleSummary } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { LongDate } from '../prose/long-date';

export function ArticleDate({ article }: { article: ArticleSummary }): ReactElement {
  return (
    <>
      <LongDate date={wallTimeIn(article.publishedAt, 'Europe/Paris').date} /> ·{' '}
      {article.readingMinutes}&nbsp;min de lecture
    </>
  );
}
