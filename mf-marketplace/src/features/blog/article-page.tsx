import { articlePath, type Article } from '@belle-heure/contracts';
import { MessagePage, usePageMeta } from '@belle-heure/remote-kit';
import { ButtonLink, ChipLink, Container, PageHeader, Prose } from '@belle-heure/ui';
import { Newspaper } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { ArticleDate } from './article-date';
import styles from './article-page.module.css';
import { ArticlePicture } from './article-picture';
import { blogAddress } from './blog-address';
import { BlogTeasers } from './blog-teasers';
import { useArticle } from './queries';

function PublishedArticle({ article }: { article: Article }): ReactElement {
  const { title, excerpt, category, author, tags, imagePath } = article;
  usePageMeta({
    title,
    description: excerpt ?? `${title}\u00a0: un article du blog de Belle Heure.`,
    imagePath: imagePath ?? undefined,
    structuredData: (origin) => ({
      '@type': 'BlogPosting',
      headline: title,
      description: excerpt ?? undefined,
      image: imagePath ? origin + imagePath : undefined,
      datePublished: article.publishedAt,
      articleSection: category.name,
      keywords: tags.map(({ name }) => name),
      inLanguage: 'fr-FR',
      author: { '@type': 'Organization', name: author },
      publisher: { '@type': 'Organization', name: 'Belle Heure', url: origin },
      mainEntityOfPage: origin + articlePath(article),
    }),
  });
  return (
    <>
      <Container width="medium" className={styles.page}>
        <article>
          <PageHeader eyebrow={category.name} title={title} description={excerpt} />
          <p className={styles.byline}>
            {author} · <ArticleDate article={article} />
          </p>
          <ArticlePicture article={article} eager className={styles.picture} />
          {/* The catalogue made this from Markdown, escaping any markup in it. */}
          <Prose dangerouslySetInnerHTML={{ __html: article.html }} />
          <nav aria-label="Sur le même sujet" className={styles.topics}>
            <ChipLink to={blogAddress({ category: category.slug })}>{category.name}</ChipLink>
            {tags.map(({ slug, name }) => (
              <ChipLink key={slug} to={blogAddress({ tag: slug })}>
                #{name}
              </ChipLink>
            ))}
          </nav>
        </article>
      </Container>
      <BlogTeasers except={article.slug} />
    </>
  );
}

export default function ArticlePage(): ReactElement {
  const article = useArticle(useParams().slug ?? '');
  if (article) return <PublishedArticle article={article} />;
  return (
    <MessagePage
      icon={Newspaper}
      title="Article introuvable"
      status={404}
      actions={<ButtonLink to="/blog">Voir tous les articles</ButtonLink>}
    >
      Cet article n’existe pas, ou n’est pas publié.
    </MessagePage>
  );
}
