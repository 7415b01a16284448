import { articlePath, type ArticleSummary } from '@belle-heure/contracts';
import { classNames, Eyebrow, Loading, Skeleton } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './article-card.module.css';
import { ArticleDate } from './article-date';
import { ArticlePicture } from './article-picture';

interface ArticleCardProps {
  article: ArticleSummary;
  heading: 'h2' | 'h3';
  featured?: boolean;
}

export function ArticleCard({
  article,
  heading: Heading,
  featured,
}: ArticleCardProps): ReactElement {
  return (
    <article className={classNames(styles.card, featured && styles.featured)}>
      <ArticlePicture article={article} eager={featured} />
      <div className={styles.text}>
        <Eyebrow>
          {featured ? `À la une · ${article.category.name}` : article.category.name}
        </Eyebrow>
        <Heading className={styles.title}>
          <Link to={articlePath(article)}>{article.title}</Link>
        </Heading>
        {article.excerpt && <p className={styles.excerpt}>{article.excerpt}</p>}
        <p className={styles.date}>
          <ArticleDate article={article} />
        </p>
      </div>
    </article>
  );
}

export function ArticleGrid({
  articles,
  heading,
}: {
  articles: ArticleSummary[];
  heading: 'h2' | 'h3';
}): ReactElement {
  return (
    <div className={styles.grid}>
      {articles.map((article) => (
        <ArticleCard key={article.slug} article={article} heading={heading} />
      ))}
    </div>
  );
}

export function ArticleGridSkeleton(): ReactElement {
  return (
    <Loading className={styles.grid}>
      {[1, 2, 3].map((key) => (
        <Skeleton key={key} className={styles.skeleton} />
      ))}
    </Loading>
  );
}
