import {
  articlePath,
  establishmentPath,
  SITEMAP_PAGE_SIZE,
  type Page,
  type SitemapEntry,
  type SitemapSection,
} from '@belle-heure/contracts';
import { pageWindow, toPage } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';

interface Source {
  /** Selects `key`, `created_at` and `modified_at` of everything that has a public page. */
  sql: string;
  pathOf: (key: string) => string;
}

const SOURCES: Record<SitemapSection, Source> = {
  establishments: {
    sql: `SELECT slug AS key, created_at, NULL AS modified_at
          FROM catalogue.establishment WHERE listed`,
    pathOf: (slug) => establishmentPath({ slug }),
  },
  services: {
    sql: `SELECT service.id AS key, service.created_at, service.updated_at AS modified_at
          FROM catalogue.service
          JOIN catalogue.establishment ON establishment.id = service.provider_id
          WHERE service.status = 'published' AND establishment.listed`,
    pathOf: (id) => `/services/${id}`,
  },
  articles: {
    sql: `SELECT slug AS key, created_at, published_at AS modified_at
          FROM catalogue.blog_post WHERE published_at IS NOT NULL`,
    pathOf: (slug) => articlePath({ slug }),
  },
};

@Injectable()
export class SitemapService {
  constructor(private readonly dataSource: DataSource) {}

  /** Oldest first, so that an addition changes the last page alone. */
  async list(section: SitemapSection, page: number): Promise<Page<SitemapEntry>> {
    const { sql, pathOf } = SOURCES[section];
    const paging = { page, pageSize: SITEMAP_PAGE_SIZE };
    const { skip, take } = pageWindow(paging);
    const [{ total }] = await this.dataSource.query<[{ total: number }]>(
      `SELECT count(*)::integer AS total FROM (${sql}) AS pages`,
    );
    const rows = await this.dataSource.query<{ key: string; modified_at: Date | null }[]>(
      `${sql} ORDER BY created_at, key OFFSET $1 LIMIT $2`,
      [skip, take],
    );
    const entries = rows.map((row) => ({
      path: pathOf(row.key),
      modifiedAt: row.modified_at?.toISOString() ?? null,
    }));
    return toPage(entries, total, paging);
  }
}
