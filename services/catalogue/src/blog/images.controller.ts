import { adminBlogRoutes as routes, photoUrl, type InputOf } from '@belle-heure/contracts';
import { AuditLog, Caller, Endpoint, Input, SETTINGS, type Actor } from '@belle-heure/service-kit';
import { Controller, Inject } from '@nestjs/common';
import type { CatalogueSettings } from '../config';
import { PhotoStore } from '../photos/photo-store';

/** Stands where an establishment's id would, so that no closure erases these pictures. */
const THE_SITE = '00000000-0000-0000-0000-000000000000';

@Controller()
export class BlogImagesController {
  constructor(
    private readonly store: PhotoStore,
    private readonly audit: AuditLog,
    @Inject(SETTINGS) private readonly settings: CatalogueSettings,
  ) {}

  @Endpoint(routes.addBlogImage)
  async add(
    @Caller() admin: Actor,
    @Input() { file }: InputOf<typeof routes.addBlogImage>,
  ): Promise<{ url: string }> {
    const photo = await this.store.add(THE_SITE, file, (added) => async (manager) => {
      const entry = { targetId: added.id, subject: photoUrl(added, 1600) };
      await this.audit.record(manager, admin, { action: 'blog-image.added', ...entry });
      return null;
    });
    return { url: this.settings.PUBLIC_URL + photoUrl(photo, 1600) };
  }
}
