import { compareApi, type ApiDocument } from './compare/compare-api';
import { comparePromises } from './compare/compare-promises';
import { describeApi } from './describe/api';
import { describeCommands } from './describe/commands';
import { contractTypes } from './describe/contract-types';
import { describeEvents } from './describe/events';
import { describeLive } from './describe/live';
import { schemaNames } from './describe/schema-names';
import { describeSettings } from './describe/settings';
import { describeShell } from './describe/shell';
import { printJson } from './files/print-json';
import type { Interface } from './files/review';
import { shareSchemas, sortedByKey } from './files/shared-schemas';
import type { Promises, Schema } from './schema';

/** Keeps most operations on one line. */
const API_WIDTH = 1200;
const WIDTH = 240;

function promised(file: string, promises: Promises, names: Record<string, Schema> = {}): Interface {
  const sorted = Object.entries(promises).map(([way, it]) => [way, sortedByKey(it)] as const);
  const text = printJson(shareSchemas(Object.fromEntries(sorted), names), WIDTH);
  return { file, text: `${text}\n`, compare: comparePromises };
}

/** Every interface, as the source has it now. */
export function currentInterfaces(): Interface[] {
  const names = schemaNames();
  const api = describeApi() as ApiDocument;
  const document = shareSchemas({ ...api, paths: sortedByKey(api.paths) } as object, names);
  return [
    {
      file: 'openapi.json',
      text: `${printJson(document, API_WIDTH)}\n`,
      compare: (before, after) => compareApi(before as ApiDocument, after as ApiDocument),
    },
    promised('events.json', describeEvents(), names),
    promised('shell.json', describeShell(), contractTypes('SessionUser', 'SessionState')),
    promised('live.json', describeLive(), contractTypes('Message')),
    promised('commands.json', describeCommands()),
    promised('settings.json', describeSettings()),
  ];
}
