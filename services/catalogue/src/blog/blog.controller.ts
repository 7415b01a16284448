import {
  blogRoutes as routes,
  type Article,
  type ArticleSummary,
  type BlogCategory,
  type BlogTag,
  type InputOf,
  type Page,
} from '@belle-heure/contracts';
import { Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { BlogService } from './blog.service';

@Controller()
export class BlogController {
  constructor(private readonly blog: BlogService) {}

  @Endpoint(routes.listArticles)
  list(@Input() { query }: InputOf<typeof routes.listArticles>): Promise<Page<ArticleSummary>> {
    return this.blog.list(query);
  }

  @Endpoint(routes.getArticle)
  get(@Input() { params }: InputOf<typeof routes.getArticle>): Promise<Article> {
    return this.blog.get(params.slug);
  }

  @Endpoint(routes.listBlogCategories)
  categories(): Promise<Page<BlogCategory>> {
    return this.blog.categories();
  }

  @Endpoint(routes.listBlogTags)
  tags(): Promise<Page<BlogTag>> {
    return this.blog.tags();
  }
}
