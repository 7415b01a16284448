import {
  importRoutes as routes,
  type ImportOverlap,
  type ImportRejection,
  type InputOf,
  type Page,
} from '@belle-heure/contracts';
import { attachment, Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { ReportsService } from './reports.service';

@Controller()
export class ReportsController {
  constructor(private readonly reports: ReportsService) {}

  @Endpoint(routes.listImportOverlaps)
  overlaps(
    @Caller() pro: Professional,
    @Input() { params, query }: InputOf<typeof routes.listImportOverlaps>,
  ): Promise<Page<ImportOverlap>> {
    return this.reports.overlaps(pro, params.id, query);
  }

  @Endpoint(routes.listImportRejections)
  rejections(
    @Caller() pro: Professional,
    @Input() { params, query }: InputOf<typeof routes.listImportRejections>,
  ): Promise<Page<ImportRejection>> {
    return this.reports.rejections(pro, params.id, query);
  }

  @Endpoint(routes.downloadImportRejections)
  async rejectionsFile(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.downloadImportRejections>,
  ): Promise<StreamableFile> {
    return attachment(
      await this.reports.rejectionsFile(pro, params.id),
      'text/csv; charset=utf-8',
      'lignes-rejetees.csv',
    );
  }
}
