import type { AdminPage, ApiRoutes } from '@belle-heure/contracts';
import type { ApiResponse } from '@belle-heure/remote-kit';
import type { ComponentType, ReactNode } from 'react';

/** Any route that answers with a page of the console. */
export type ListRoute = {
  [Key in keyof ApiRoutes]: ApiResponse<Key> extends AdminPage<{ id: string }> ? Key : never;
}[keyof ApiRoutes];

export type ItemOf<Route extends ListRoute> =
  ApiResponse<Route> extends AdminPage<infer Item extends { id: string }> ? Item : never;

export interface Column<Item> {
  heading: string;
  cell: (item: Item) => ReactNode;
  /** The route's `sort` value, if the column can be sorted by. */
  sort?: string;
  /** Amounts and counts are set to the right. */
  numeric?: true;
}

/** `name` is the route's query field, and the page's. Without options it is a day. */
export interface Filter {
  name: string;
  label: string;
  /** Labels by value. */
  options?: Record<string, string>;
}

export interface DetailProps<Item> {
  item: Item;
  onClose: () => void;
}

export interface ListShape<Route extends ListRoute> {
  route: Route;
  /** The name of the CSV file that `<route>/export` gives, if there is that route. */
  exportAs?: string;
  /** Singular and plural, for the count. */
  noun: [string, string];
  emptyTitle: string;
  /** The first names the row, and opens its detail. */
  columns: Column<ItemOf<Route>>[];
  /** The route's own default. */
  defaultSort: string;
  filters?: Filter[];
  Detail: ComponentType<DetailProps<ItemOf<Route>>>;
}
