export interface BlogFilter {
  category?: string;
  tag?: string;
  page?: number;
}

export function blogAddress({ category, tag, page = 1 }: BlogFilter): string {
  const query = new URLSearchParams({
    ...(category && { category }),
    ...(tag && { tag }),
    ...(page !== 1 && { page: String(page) }),
  }).toString();
  return query ? `/blog?${query}` : '/blog';
}

export function readBlogFilter(query: URLSearchParams): BlogFilter {
  const page = Number(query.get('page'));
  return {
    category: query.get('category') || undefined,
    tag: query.get('tag') || undefined,
    page: Number.isInteger(page) && page > 1 ? page : 1,
  };
}
