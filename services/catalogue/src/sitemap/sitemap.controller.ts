import {
  sitemapRoutes as routes,
  type InputOf,
  type Page,
  type SitemapEntry,
} from '@belle-heure/contracts';
import { Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { SitemapService } from './sitemap.service';

@Controller()
export class SitemapController {
  constructor(private readonly sitemap: SitemapService) {}

  @Endpoint(routes.listSitemapEntries)
  list(
    @Input() { params, query }: InputOf<typeof routes.listSitemapEntries>,
  ): Promise<Page<SitemapEntry>> {
    return this.sitemap.list(params.section, query.page);
  }
}
