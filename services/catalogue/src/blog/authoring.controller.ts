import {
  blogRoutes as routes,
  type AdminPost,
  type BlogCategory,
  type BlogTag,
  type InputOf,
  type Page,
} from '@belle-heure/contracts';
import { Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { AuthoringService } from './authoring.service';

@Controller()
export class AuthoringController {
  constructor(private readonly authoring: AuthoringService) {}

  @Endpoint(routes.createBlogCategory)
  createCategory(
    @Input() { body }: InputOf<typeof routes.createBlogCategory>,
  ): Promise<BlogCategory> {
    return this.authoring.createCategory(body);
  }

  @Endpoint(routes.createBlogTag)
  createTag(@Input() { body }: InputOf<typeof routes.createBlogTag>): Promise<BlogTag> {
    return this.authoring.createTag(body);
  }

  @Endpoint(routes.listPosts)
  listPosts(@Input() { query }: InputOf<typeof routes.listPosts>): Promise<Page<AdminPost>> {
    return this.authoring.listPosts(query);
  }

  @Endpoint(routes.createPost)
  createPost(@Input() { body }: InputOf<typeof routes.createPost>): Promise<AdminPost> {
    return this.authoring.createPost(body);
  }

  @Endpoint(routes.publishPost)
  publish(@Input() { params }: InputOf<typeof routes.publishPost>): Promise<AdminPost> {
    return this.authoring.publish(params.id);
  }
}
