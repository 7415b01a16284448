import { usePageMeta } from '@belle-heure/remote-kit';
import {
  ButtonLink,
  ChipLink,
  Container,
  EmptyState,
  PageHeader,
  Pagination,
} from '@belle-heure/ui';
import { Newspaper } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LoadBoundary } from '../loading/load-boundary';
import { ArticleCard, ArticleGrid, ArticleGridSkeleton } from './article-card';
import { blogAddress, readBlogFilter, type BlogFilter } from './blog-address';
import styles from './blog-page.module.css';
import { NewsletterForm } from './newsletter-form';
import { useArticles, useBlogTopics } from './queries';

const TITLE = 'Le blog';
const DESCRIPTION =
  'Des conseils pour choisir et faire durer une coupe ou un soin, et des idées pour celles et ceux qui tiennent un salon.';

interface ArticlesProps {
  filter: BlogFilter;
  /** The name of the chosen category or tag. */
  topic: string | undefined;
}

function Articles({ filter, topic }: ArticlesProps): ReactElement {
  const found = useArticles(filter);
  const [first, ...others] = found?.items ?? [];
  const address = blogAddress(filter);
  usePageMeta({
    title: topic ? `${topic} · ${TITLE}` : TITLE,
    description: DESCRIPTION,
    canonicalPath: address,
    noIndex: !first && address !== '/blog',
  });

  if (!found || !first) {
    const action = address !== '/blog' && (
      <ButtonLink to="/blog" variant="secondary">
        Voir tous les articles
      </ButtonLink>
    );
    return <EmptyState icon={Newspaper} title="Aucun article pour le moment." action={action} />;
  }
  const featured = address === '/blog';
  return (
    <div className={styles.articles}>
      {featured && <ArticleCard article={first} heading="h2" featured />}
      <ArticleGrid articles={featured ? others : found.items} heading="h2" />
      <Pagination
        page={found.page}
        pageSize={found.pageSize}
        total={found.total}
        hrefFor={(page) => blogAddress({ ...filter, page })}
      />
    </div>
  );
}

export default function BlogPage(): ReactElement {
  const [query] = useSearchParams();
  const filter = readBlogFilter(query);
  const { categories, tags } = useBlogTopics();
  const category = categories.find(({ slug }) => slug === filter.category);
  const tag = tags.find(({ slug }) => slug === filter.tag);
  return (
    <Container>
      <PageHeader
        eyebrow="Conseils et inspirations"
        title={TITLE}
        description={category?.description ?? DESCRIPTION}
      />
      <nav aria-label="Catégories du blog" className={styles.chips}>
        <ChipLink to="/blog" aria-current={filter.category || filter.tag ? undefined : 'page'}>
          Tous
        </ChipLink>
        {categories.map(({ slug, name }) => (
          <ChipLink
            key={slug}
            to={blogAddress({ category: slug })}
            aria-current={slug === filter.category ? 'page' : undefined}
          >
            {name}
          </ChipLink>
        ))}
        {tag && (
          <ChipLink to={blogAddress({ tag: tag.slug })} aria-current="page">
            #{tag.name}
          </ChipLink>
        )}
      </nav>
      <LoadBoundary
        key={blogAddress(filter)}
        skeleton={<ArticleGridSkeleton />}
        errorTitle="Les articles n’ont pas pu être chargés."
      >
        <Articles filter={filter} topic={(tag ?? category)?.name} />
      </LoadBoundary>
      <NewsletterForm />
    </Container>
  );
}
