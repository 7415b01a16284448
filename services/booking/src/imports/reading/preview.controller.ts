import {
  importPreviewRoutes as routes,
  type ImportPreview,
  type ImportRow,
  type InputOf,
} from '@belle-heure/contracts';
import { Caller, Clock, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { loadSalon } from '../../agenda/salon';
import { readImportFile } from './read-import-file';

const SHOWN = {
  all: (): boolean => true,
  warnings: (row: ImportRow): boolean => row.warnings.length > 0,
  rejected: (row: ImportRow): boolean => row.rejection !== null,
};

@Controller()
export class PreviewController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  @Endpoint(routes.previewImport)
  async preview(
    @Caller() { providerId }: Professional,
    @Input() { query, file }: InputOf<typeof routes.previewImport>,
  ): Promise<ImportPreview> {
    const { kind, page, pageSize, show } = query;
    const { timeZone } = await loadSalon(this.dataSource.manager, providerId);
    const read = await readImportFile(file, query, timeZone, this.clock.now());
    const { accepted, rejected, withWarnings } = read.layout.counts;
    const total = { all: accepted + rejected, warnings: withWarnings, rejected }[show];

    const items: ImportRow[] = [];
    let toSkip = (page - 1) * pageSize;
    const wanted = Math.min(pageSize, total - toSkip);
    for await (const row of wanted > 0 ? read.rows() : []) {
      if (SHOWN[show](row) && --toSkip < 0 && items.push(row) === wanted) break;
    }
    return { kind, timeZone, ...read.layout, items, total, page, pageSize };
  }
}
