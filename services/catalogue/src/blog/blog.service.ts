import type {
  Article,
  ArticleSummary,
  BlogCategory,
  blogRoutes,
  BlogTag,
  InputOf,
  Page,
} from '@belle-heure/contracts';
import { pageWindow, SETTINGS, toPage, wholeList } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { ArrayContains, DataSource, In, IsNull, Not } from 'typeorm';
import type { CatalogueSettings } from '../config';
import { PostCategory } from './category.entity';
import { renderMarkdown } from './markdown';
import { postNotFound, toArticleSummary } from './post-views';
import { Post } from './post.entity';
import { PostTag } from './tag.entity';

type ListQuery = InputOf<typeof blogRoutes.listArticles>['query'];

/** The blog as readers see it. */
@Injectable()
export class BlogService {
  constructor(
    private readonly dataSource: DataSource,
    @Inject(SETTINGS) private readonly settings: CatalogueSettings,
  ) {}

  async list(query: ListQuery): Promise<Page<ArticleSummary>> {
    const [posts, total] = await this.dataSource.manager.findAndCount(Post, {
      where: {
        publishedAt: Not(IsNull()),
        ...(query.category && { category: { slug: query.category } }),
        ...(query.tag && { tags: ArrayContains([query.tag]) }),
      },
      order: { publishedAt: 'DESC', slug: 'ASC' },
      ...pageWindow(query),
    });
    const articles = posts.map((post) => toArticleSummary(post, this.settings.PUBLIC_URL));
    return toPage(articles, total, query);
  }

  async get(slug: string): Promise<Article> {
    const { manager } = this.dataSource;
    const post = await manager.findOneBy(Post, { slug, publishedAt: Not(IsNull()) });
    if (!post) throw postNotFound();
    return {
      ...toArticleSummary(post, this.settings.PUBLIC_URL),
      html: renderMarkdown(post.content),
      tags: await manager.find(PostTag, { where: { slug: In(post.tags) }, order: { slug: 'ASC' } }),
    };
  }

  async categories(): Promise<Page<BlogCategory>> {
    const all = await this.dataSource.manager.find(PostCategory, { order: { position: 'ASC' } });
    return wholeList(all.map(({ name, slug, description }) => ({ name, slug, description })));
  }

  async tags(): Promise<Page<BlogTag>> {
    return wholeList(await this.dataSource.manager.find(PostTag, { order: { slug: 'ASC' } }));
  }
}
