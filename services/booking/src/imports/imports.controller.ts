import {
  importRoutes as routes,
  type ImportQuestions,
  type ImportRun,
  type InputOf,
  type Page,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DraftsService } from './drafts.service';
import { ImportsService } from './imports.service';

@Controller()
export class ImportsController {
  constructor(
    private readonly drafts: DraftsService,
    private readonly imports: ImportsService,
  ) {}

  @Endpoint(routes.prepareImport)
  prepare(
    @Caller() pro: Professional,
    @Input() { file, query }: InputOf<typeof routes.prepareImport>,
  ): Promise<ImportRun> {
    return this.drafts.prepare(pro, file, query);
  }

  @Endpoint(routes.discardImport)
  discard(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.discardImport>,
  ): Promise<void> {
    return this.drafts.discard(pro, params.id);
  }

  @Endpoint(routes.listImports)
  list(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listImports>,
  ): Promise<Page<ImportRun>> {
    return this.imports.list(pro, query);
  }

  @Endpoint(routes.getImport)
  get(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.getImport>,
  ): Promise<ImportRun> {
    return this.imports.get(pro, params.id);
  }

  @Endpoint(routes.getImportQuestions)
  questions(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.getImportQuestions>,
  ): Promise<ImportQuestions> {
    return this.imports.questions(pro, params.id);
  }

  @Endpoint(routes.startImport)
  start(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.startImport>,
  ): Promise<ImportRun> {
    return this.imports.start(pro, params.id, body);
  }

  @Endpoint(routes.undoImport)
  undo(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.undoImport>,
  ): Promise<ImportRun> {
    return this.imports.undo(pro, params.id);
  }
}
