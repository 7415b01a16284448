/** A gauge that is read at each scrape. */
export interface Reading {
  name: string;
  help: string;
  read(): number | Promise<number>;
}
