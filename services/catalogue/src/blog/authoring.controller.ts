import {
  adminBlogRoutes as routes,
  type AdminPage,
  type AdminPost,
  type Article,
  type InputOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { AuthoringService } from './authoring.service';
import { renderMarkdown } from './markdown';

@Controller()
export class AuthoringController {
  constructor(private readonly posts: AuthoringService) {}

  @Endpoint(routes.listPosts)
  list(@Input() { query }: InputOf<typeof routes.listPosts>): Promise<AdminPage<AdminPost>> {
    return this.posts.list(query);
  }

  @Endpoint(routes.createPost)
  create(
    @Caller() admin: Actor,
    @Input() { body }: InputOf<typeof routes.createPost>,
  ): Promise<AdminPost> {
    return this.posts.create(admin, body);
  }

  @Endpoint(routes.updatePost)
  update(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.updatePost>,
  ): Promise<AdminPost> {
    return this.posts.update(admin, params.id, body);
  }

  @Endpoint(routes.publishPost)
  publish(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.publishPost>,
  ): Promise<AdminPost> {
    return this.posts.publish(admin, params.id, body.reason);
  }

  @Endpoint(routes.deletePost)
  delete(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.deletePost>,
  ): Promise<void> {
    return this.posts.delete(admin, params.id, body.reason);
  }

  @Endpoint(routes.previewPost)
  preview(@Input() { body }: InputOf<typeof routes.previewPost>): Pick<Article, 'html'> {
    return { html: renderMarkdown(body.content) };
  }
}
