import {
  auditRoutes,
  type AdminPage,
  type AuditEntry,
  type Route,
  type ServiceName,
} from '@belle-heure/contracts';
import { Controller, type Type } from '@nestjs/common';
import { Endpoint, Input } from '../http/endpoint';
import { AuditLog, type AuditQuery } from './audit-log';

/** Serves the log of a service whose contract has its route. */
export function auditControllersOf(routes: Record<string, Route>): Type[] {
  const declared = Object.values(auditRoutes).filter((route) => route === routes.listAudit);
  return declared.map(controllerOf);
}

function controllerOf(route: (typeof auditRoutes)[ServiceName]): Type {
  @Controller()
  class AuditController {
    constructor(private readonly log: AuditLog) {}

    @Endpoint(route)
    list(@Input() { query }: { query: AuditQuery }): Promise<AdminPage<AuditEntry>> {
      return this.log.list(query);
    }
  }
  return AuditController;
}
