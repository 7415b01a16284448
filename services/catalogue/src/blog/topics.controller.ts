import {
  adminBlogRoutes as routes,
  type BlogCategory,
  type BlogTag,
  type BlogTopics,
  type InputOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { TopicsService } from './topics.service';

@Controller()
export class TopicsController {
  constructor(private readonly topics: TopicsService) {}

  @Endpoint(routes.listBlogTopics)
  list(): Promise<BlogTopics> {
    return this.topics.list();
  }

  @Endpoint(routes.createBlogCategory)
  createCategory(
    @Caller() admin: Actor,
    @Input() { body }: InputOf<typeof routes.createBlogCategory>,
  ): Promise<BlogCategory> {
    return this.topics.create(admin, 'blog-category', body);
  }

  @Endpoint(routes.updateBlogCategory)
  updateCategory(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.updateBlogCategory>,
  ): Promise<void> {
    return this.topics.update(admin, 'blog-category', params.slug, body);
  }

  @Endpoint(routes.deleteBlogCategory)
  deleteCategory(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.deleteBlogCategory>,
  ): Promise<void> {
    return this.topics.delete(admin, 'blog-category', params.slug, body.reason);
  }

  @Endpoint(routes.createBlogTag)
  createTag(
    @Caller() admin: Actor,
    @Input() { body }: InputOf<typeof routes.createBlogTag>,
  ): Promise<BlogTag> {
    return this.topics.create(admin, 'blog-tag', body);
  }

  @Endpoint(routes.updateBlogTag)
  updateTag(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.updateBlogTag>,
  ): Promise<void> {
    return this.topics.update(admin, 'blog-tag', params.slug, body);
  }

  @Endpoint(routes.deleteBlogTag)
  deleteTag(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.deleteBlogTag>,
  ): Promise<void> {
    return this.topics.delete(admin, 'blog-tag', params.slug, body.reason);
  }
}
