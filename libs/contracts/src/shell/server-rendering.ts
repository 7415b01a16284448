/** The only setting of a process that runs a server bundle: the address of its public files. */
export const ASSET_BASE_SETTING = 'ASSET_BASE';

/** What a remote's server bundle gets in `render(request)`. It never says who is asking. */
export interface RenderRequest {
  /** The path and query. */
  url: string;
  /** The site's public origin, for absolute links. */
  origin: string;
  /** Where to read public routes, by service: `{ catalogue: 'http://…' }`. */
  services: Record<string, string>;
  /** To send with each of those reads. */
  headers: Record<string, string>;
}

export interface RenderResult {
  status: number;
  /** Tags for the document's head, the title among them. */
  head: string;
  html: string;
  /** JSON that comes back in the `serverRendered` prop. */
  data: unknown;
}
