import type { BlogTopic, BlogTopics } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function nameOf(topics: BlogTopic[], slug: string): string {
  return topics.find((topic) => topic.slug === slug)?.name ?? slug;
}

export function useTopics(): UseQueryResult<BlogTopics> {
  const api = useApi();
  return useQuery({
    queryKey: ['blog-topics'],
    queryFn: () => api('GET /api/catalogue/admin/blog/topics'),
  });
}
